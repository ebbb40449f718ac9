/** BigCommerce, through its sitemap and the state in its product pages. */
@NullMarked
package io.pricemill.platforms.bigcommerce;

import org.jspecify.annotations.NullMarked;
