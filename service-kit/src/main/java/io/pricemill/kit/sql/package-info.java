/** Connections, migrations and batched writes. */
@NullMarked
package io.pricemill.kit.sql;

import org.jspecify.annotations.NullMarked;
