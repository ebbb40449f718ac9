/** The tables of offers and history, and the releases that change them. */
@NullMarked
package io.pricemill.matcher.catalogue;

import org.jspecify.annotations.NullMarked;
