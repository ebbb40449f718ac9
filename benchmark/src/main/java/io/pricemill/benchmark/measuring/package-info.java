/** What a run took, and how that stands to a target. */
@NullMarked
package io.pricemill.benchmark.measuring;

import org.jspecify.annotations.NullMarked;
