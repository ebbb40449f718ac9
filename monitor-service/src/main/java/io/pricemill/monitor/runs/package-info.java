/** Asks for runs, and follows each to its outcome. */
@NullMarked
package io.pricemill.monitor.runs;

import org.jspecify.annotations.NullMarked;
