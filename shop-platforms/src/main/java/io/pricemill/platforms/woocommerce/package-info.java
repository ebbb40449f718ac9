/** WooCommerce, through its Store API. */
@NullMarked
package io.pricemill.platforms.woocommerce;

import org.jspecify.annotations.NullMarked;
