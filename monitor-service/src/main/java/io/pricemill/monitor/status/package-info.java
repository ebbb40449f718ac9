/** How everything stands, for the console and the status command. These records are public JSON. */
@NullMarked
package io.pricemill.monitor.status;

import org.jspecify.annotations.NullMarked;
