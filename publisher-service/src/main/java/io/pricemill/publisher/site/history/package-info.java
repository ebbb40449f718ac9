/** Renders products' histories, and finds them again in the live build for as long as they are unchanged. */
@NullMarked
package io.pricemill.publisher.site.history;

import org.jspecify.annotations.NullMarked;
