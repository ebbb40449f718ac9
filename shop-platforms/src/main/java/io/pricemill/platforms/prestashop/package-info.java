/** PrestaShop, through its sitemap and the state in its product pages. */
@NullMarked
package io.pricemill.platforms.prestashop;

import org.jspecify.annotations.NullMarked;
