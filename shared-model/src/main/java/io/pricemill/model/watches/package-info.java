/** What the operator watches for, and what is found. */
@NullMarked
package io.pricemill.model.watches;

import org.jspecify.annotations.NullMarked;
