/** A table of offers as someone saved it, and the tables that {@code match} makes of it. */
@NullMarked
package io.pricemill.standalone.offerfile;

import org.jspecify.annotations.NullMarked;
