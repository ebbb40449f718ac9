/** Reads what a shopper sees on a product page, without any help from markup. */
@NullMarked
package io.pricemill.platforms.markup.visible;

import org.jspecify.annotations.NullMarked;
