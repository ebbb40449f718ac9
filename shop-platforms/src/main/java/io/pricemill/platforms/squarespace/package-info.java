/** Squarespace, through its sitemap and the state in its product pages. */
@NullMarked
package io.pricemill.platforms.squarespace;

import org.jspecify.annotations.NullMarked;
