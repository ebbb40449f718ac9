/** Says whether and how a shop may be read. */
@NullMarked
package io.pricemill.standalone.checking;

import org.jspecify.annotations.NullMarked;
