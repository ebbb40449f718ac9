/** Consumers whose effects happen exactly once, and that never skip a record. */
@NullMarked
package io.pricemill.kit.consuming;

import org.jspecify.annotations.NullMarked;
