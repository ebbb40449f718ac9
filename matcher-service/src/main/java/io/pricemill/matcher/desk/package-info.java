/** The matcher as commands see it. It needs only the database, so it works beside a running instance or without one. */
@NullMarked
package io.pricemill.matcher.desk;

import org.jspecify.annotations.NullMarked;
