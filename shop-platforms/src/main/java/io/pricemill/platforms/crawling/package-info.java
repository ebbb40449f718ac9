/** What every platform needs to find a shop's pages. */
@NullMarked
package io.pricemill.platforms.crawling;

import org.jspecify.annotations.NullMarked;
