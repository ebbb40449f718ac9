/** Who may use the console. */
@NullMarked
package io.pricemill.monitor.console.guard;

import org.jspecify.annotations.NullMarked;
