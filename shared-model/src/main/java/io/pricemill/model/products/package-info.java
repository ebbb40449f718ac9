/** What the matcher's events say about products: who is in which, why, and what is in doubt. */
@NullMarked
package io.pricemill.model.products;

import org.jspecify.annotations.NullMarked;
