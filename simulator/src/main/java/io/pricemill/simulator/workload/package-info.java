/** The benchmark's 19 shops: made up, the same in every process, and served from pages rendered beforehand. */
@NullMarked
package io.pricemill.simulator.workload;

import org.jspecify.annotations.NullMarked;
