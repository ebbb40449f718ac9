/** Lists a shop by following its category pages. It reads links, never a price. */
@NullMarked
package io.pricemill.platforms.links;

import org.jspecify.annotations.NullMarked;
