/** The matcher: applies released runs, keeps price history, and groups offers into products. */
@NullMarked
package io.pricemill.matcher;

import org.jspecify.annotations.NullMarked;
