/** Checks that a deployed build is the one being served. */
@NullMarked
package io.pricemill.publisher.livecheck;

import org.jspecify.annotations.NullMarked;
