/** Turns the groups that the engine or the operator proposes into ids, evidence, families and doubts. No I/O. */
@NullMarked
package io.pricemill.matcher.grouping;

import org.jspecify.annotations.NullMarked;
