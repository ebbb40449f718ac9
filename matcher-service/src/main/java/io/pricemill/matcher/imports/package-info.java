/** Price history from the operator's files. */
@NullMarked
package io.pricemill.matcher.imports;

import org.jspecify.annotations.NullMarked;
