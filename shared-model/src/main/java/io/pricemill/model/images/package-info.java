/** Shops' images on their way to the operator's store. */
@NullMarked
package io.pricemill.model.images;

import org.jspecify.annotations.NullMarked;
