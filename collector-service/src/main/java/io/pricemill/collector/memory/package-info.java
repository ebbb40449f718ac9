/** What the collector remembers of a shop, which advances only when a run is released. */
@NullMarked
package io.pricemill.collector.memory;

import org.jspecify.annotations.NullMarked;
