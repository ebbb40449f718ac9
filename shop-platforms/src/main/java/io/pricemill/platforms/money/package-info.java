/** Amounts and currencies as shoppers see them written, in any locale. */
@NullMarked
package io.pricemill.platforms.money;

import org.jspecify.annotations.NullMarked;
