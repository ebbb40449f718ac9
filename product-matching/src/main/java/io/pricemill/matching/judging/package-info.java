/** Compares two offers: what forbids a match, and how much speaks for one. */
@NullMarked
package io.pricemill.matching.judging;

import org.jspecify.annotations.NullMarked;
