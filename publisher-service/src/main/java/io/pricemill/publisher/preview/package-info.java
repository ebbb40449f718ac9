/** Serves the deployed folder on the publisher's own port. */
@NullMarked
package io.pricemill.publisher.preview;

import org.jspecify.annotations.NullMarked;
