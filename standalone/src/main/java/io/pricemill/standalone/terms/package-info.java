/** Finds a shop's terms of use, and the passages that an operator should read. */
@NullMarked
package io.pricemill.standalone.terms;

import org.jspecify.annotations.NullMarked;
