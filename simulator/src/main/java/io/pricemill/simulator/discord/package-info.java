/** A Discord webhook that keeps what it is sent. */
@NullMarked
package io.pricemill.simulator.discord;

import org.jspecify.annotations.NullMarked;
