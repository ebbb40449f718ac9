/** The loopback server under every simulated service. */
@NullMarked
package io.pricemill.simulator.http;

import org.jspecify.annotations.NullMarked;
