/** A short look at a shop, under the same rules as a crawl. */
@NullMarked
package io.pricemill.collector.inspecting;

import org.jspecify.annotations.NullMarked;
