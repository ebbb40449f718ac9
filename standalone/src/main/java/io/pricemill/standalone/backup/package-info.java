/** Writes the whole database to one file, and loads it into an empty installation. */
@NullMarked
package io.pricemill.standalone.backup;

import org.jspecify.annotations.NullMarked;
