/** Which offers are one product, and why. {@link io.pricemill.matching.Matcher} is the way in. */
@NullMarked
package io.pricemill.matching;

import org.jspecify.annotations.NullMarked;
