/** Reading, judging and keeping the ECB's exchange rates. */
@NullMarked
package io.pricemill.matcher.rates;

import org.jspecify.annotations.NullMarked;
