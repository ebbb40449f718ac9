/** What every platform needs to turn a shop's text into offers. */
@NullMarked
package io.pricemill.platforms.reading;

import org.jspecify.annotations.NullMarked;
