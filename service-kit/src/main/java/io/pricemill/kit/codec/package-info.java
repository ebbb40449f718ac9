/** The stored and transmitted forms of events and raw pages. */
@NullMarked
package io.pricemill.kit.codec;

import org.jspecify.annotations.NullMarked;
