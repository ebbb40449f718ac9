/** Buffers each run in PostgreSQL until its last record, and stores the verdict. */
@NullMarked
package io.pricemill.validator.runs;

import org.jspecify.annotations.NullMarked;
