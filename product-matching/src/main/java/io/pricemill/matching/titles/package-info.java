/** Reads a title into its words, attributes, sizes and codes. The vocabulary is in the text files of this package. */
@NullMarked
package io.pricemill.matching.titles;

import org.jspecify.annotations.NullMarked;
