/** Product feeds that shops publish for comparison sites. */
@NullMarked
package io.pricemill.platforms.feeds;

import org.jspecify.annotations.NullMarked;
