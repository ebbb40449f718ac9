/** Writes {@code data/v1}: the whole catalogue in a few large files. */
@NullMarked
package io.pricemill.publisher.site.bulk;

import org.jspecify.annotations.NullMarked;
