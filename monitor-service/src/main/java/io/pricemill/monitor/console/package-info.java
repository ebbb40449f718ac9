/** The operator's pages, and the JSON routes behind them. */
@NullMarked
package io.pricemill.monitor.console;

import org.jspecify.annotations.NullMarked;
