/** One run of one shop: picks the platform and lends it the network. */
@NullMarked
package io.pricemill.collector.crawling;

import org.jspecify.annotations.NullMarked;
