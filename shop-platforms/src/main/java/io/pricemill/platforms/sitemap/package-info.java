/** Any shop that lists its product pages in a sitemap. */
@NullMarked
package io.pricemill.platforms.sitemap;

import org.jspecify.annotations.NullMarked;
