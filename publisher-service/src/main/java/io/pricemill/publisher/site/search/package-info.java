/** Builds the index that the visitor's browser searches, filters and sorts. */
@NullMarked
package io.pricemill.publisher.site.search;

import org.jspecify.annotations.NullMarked;
