/** Decides when to publish, and takes one build from the catalogue to the live check. */
@NullMarked
package io.pricemill.publisher.publishing;

import org.jspecify.annotations.NullMarked;
