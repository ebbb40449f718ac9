/** One class a measure, with its method and its target. */
@NullMarked
package io.pricemill.benchmark.scenarios;

import org.jspecify.annotations.NullMarked;
