/** The made-up perfume market of the demo. */
@NullMarked
package io.pricemill.simulator.demo;

import org.jspecify.annotations.NullMarked;
