/** What the demo needs besides the simulator. */
@NullMarked
package io.pricemill.standalone.demo;

import org.jspecify.annotations.NullMarked;
