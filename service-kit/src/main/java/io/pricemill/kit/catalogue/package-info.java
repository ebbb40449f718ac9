/** Read-only access to the matcher's catalogue, through the views that it owns. */
@NullMarked
package io.pricemill.kit.catalogue;

import org.jspecify.annotations.NullMarked;
