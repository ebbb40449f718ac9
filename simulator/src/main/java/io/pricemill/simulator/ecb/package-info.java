/** The European Central Bank's daily file of exchange rates. */
@NullMarked
package io.pricemill.simulator.ecb;

import org.jspecify.annotations.NullMarked;
