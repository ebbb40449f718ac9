/** Wix Stores, through its sitemap and the state in its product pages. */
@NullMarked
package io.pricemill.platforms.wix;

import org.jspecify.annotations.NullMarked;
