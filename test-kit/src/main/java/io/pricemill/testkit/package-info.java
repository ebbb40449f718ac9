/** Real servers and sample files for the other modules' tests. */
@NullMarked
package io.pricemill.testkit;

import org.jspecify.annotations.NullMarked;
