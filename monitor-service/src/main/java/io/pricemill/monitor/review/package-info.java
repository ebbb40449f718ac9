/** Doubtful and wrong matches, and the operator's requests to the matcher about them. */
@NullMarked
package io.pricemill.monitor.review;

import org.jspecify.annotations.NullMarked;
