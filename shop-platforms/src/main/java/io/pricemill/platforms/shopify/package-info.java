/** Shopify, through its public product list. */
@NullMarked
package io.pricemill.platforms.shopify;

import org.jspecify.annotations.NullMarked;
