/** Serves the built site as Cloudflare Pages would: on the publisher's own port, or by itself. */
@NullMarked
package io.pricemill.publisher.preview;

import org.jspecify.annotations.NullMarked;
