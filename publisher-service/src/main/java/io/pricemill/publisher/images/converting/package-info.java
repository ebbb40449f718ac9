/** Turns a shop's bytes into the WebP that is stored. */
@NullMarked
package io.pricemill.publisher.images.converting;

import org.jspecify.annotations.NullMarked;
