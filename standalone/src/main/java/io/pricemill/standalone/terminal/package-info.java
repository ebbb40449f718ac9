/** What the operator sees while a command runs. */
@NullMarked
package io.pricemill.standalone.terminal;

import org.jspecify.annotations.NullMarked;
