/** The command behind {@code benchmark/run}. */
@NullMarked
package io.pricemill.benchmark;

import org.jspecify.annotations.NullMarked;
