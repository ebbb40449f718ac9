/** The rules that hold a damaged run back. */
@NullMarked
package io.pricemill.validator.gate;

import org.jspecify.annotations.NullMarked;
