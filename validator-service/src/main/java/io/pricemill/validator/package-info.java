/** The validator: reads pages into offers, buffers a run, judges it, and releases what changed. */
@NullMarked
package io.pricemill.validator;

import org.jspecify.annotations.NullMarked;
