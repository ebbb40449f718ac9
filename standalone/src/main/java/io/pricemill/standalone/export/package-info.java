/** The tables that {@code export} prints. */
@NullMarked
package io.pricemill.standalone.export;

import org.jspecify.annotations.NullMarked;
