/** Starts Pricemill and Scrapy, and reads what they leave. */
@NullMarked
package io.pricemill.benchmark.running;

import org.jspecify.annotations.NullMarked;
