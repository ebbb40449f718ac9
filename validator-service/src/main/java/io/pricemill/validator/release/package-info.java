/** Works out what a run says about a shop, and what releasing it would change. */
@NullMarked
package io.pricemill.validator.release;

import org.jspecify.annotations.NullMarked;
