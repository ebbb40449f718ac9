/** Fetching the ECB's file of exchange rates. */
@NullMarked
package io.pricemill.collector.rates;

import org.jspecify.annotations.NullMarked;
