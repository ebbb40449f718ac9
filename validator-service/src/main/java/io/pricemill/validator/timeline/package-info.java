/** Works out what a shop's offers and history would be without one run, or with another reading of it. */
@NullMarked
package io.pricemill.validator.timeline;

import org.jspecify.annotations.NullMarked;
