/** An ntfy server and a receiver of JSON webhooks, on loopback. */
@NullMarked
package io.pricemill.simulator.receivers;

import org.jspecify.annotations.NullMarked;
