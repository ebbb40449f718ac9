/** Decides which offers a watch covers, and what of a release alerts. No I/O. */
@NullMarked
package io.pricemill.monitor.prices.rules;

import org.jspecify.annotations.NullMarked;
