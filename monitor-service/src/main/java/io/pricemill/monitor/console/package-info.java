/** A read-only overview for the operator. */
@NullMarked
package io.pricemill.monitor.console;

import org.jspecify.annotations.NullMarked;
