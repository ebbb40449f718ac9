/** Drives the services for a command: asks through the monitor, waits, and reports. */
@NullMarked
package io.pricemill.standalone.supervising;

import org.jspecify.annotations.NullMarked;
