/** Product images in the operator's own store. */
@NullMarked
package io.pricemill.publisher.images;

import org.jspecify.annotations.NullMarked;
