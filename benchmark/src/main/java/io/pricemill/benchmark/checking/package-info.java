/** Compares what a run left with what the shops showed. */
@NullMarked
package io.pricemill.benchmark.checking;

import org.jspecify.annotations.NullMarked;
