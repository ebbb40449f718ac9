/** Writes the configuration, leaving what the operator wrote as it is. */
@NullMarked
package io.pricemill.standalone.configuring;

import org.jspecify.annotations.NullMarked;
