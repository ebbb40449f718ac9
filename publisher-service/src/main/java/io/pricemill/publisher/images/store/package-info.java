/** Where converted images are kept: a folder or a bucket. */
@NullMarked
package io.pricemill.publisher.images.store;

import org.jspecify.annotations.NullMarked;
