/** The check of a live site from another machine. */
@NullMarked
package io.pricemill.standalone.watchdog;

import org.jspecify.annotations.NullMarked;
