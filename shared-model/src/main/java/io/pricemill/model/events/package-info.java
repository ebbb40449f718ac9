/** Every stored event. A released shape never changes: add optional fields, or add a version. */
@NullMarked
package io.pricemill.model.events;

import org.jspecify.annotations.NullMarked;
