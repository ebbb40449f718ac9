/** Reads saved pages and feeds, with no servers and no network. */
@NullMarked
package io.pricemill.standalone.reading;

import org.jspecify.annotations.NullMarked;
