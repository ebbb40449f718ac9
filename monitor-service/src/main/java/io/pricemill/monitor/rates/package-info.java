/** Asking for exchange rates, and alerting when they are missing or old. */
@NullMarked
package io.pricemill.monitor.rates;

import org.jspecify.annotations.NullMarked;
