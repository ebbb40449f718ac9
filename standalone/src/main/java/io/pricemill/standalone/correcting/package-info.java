/** What {@code explain}, {@code review}, {@code merge}, {@code split} and {@code rematch} print. */
@NullMarked
package io.pricemill.standalone.correcting;

import org.jspecify.annotations.NullMarked;
