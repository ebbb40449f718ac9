/** Shop platforms. They do no I/O: the collector lends them a {@link io.pricemill.platforms.Crawl}. */
@NullMarked
package io.pricemill.platforms;

import org.jspecify.annotations.NullMarked;
