/** Comparing amounts in different currencies. */
@NullMarked
package io.pricemill.model.money;

import org.jspecify.annotations.NullMarked;
