/** What platforms share whose shops are known by their home page and read a product page at a time. */
@NullMarked
package io.pricemill.platforms.storefront;

import org.jspecify.annotations.NullMarked;
