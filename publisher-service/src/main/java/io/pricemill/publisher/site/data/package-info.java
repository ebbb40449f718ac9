/** Writes {@code data/v2}: the small files that the pages read. */
@NullMarked
package io.pricemill.publisher.site.data;

import org.jspecify.annotations.NullMarked;
