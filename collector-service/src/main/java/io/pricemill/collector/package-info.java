/** The collector: fetches from shops, and publishes the raw bytes. */
@NullMarked
package io.pricemill.collector;

import org.jspecify.annotations.NullMarked;
