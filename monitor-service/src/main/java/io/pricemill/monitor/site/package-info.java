/** Follows the publisher's outcomes. */
@NullMarked
package io.pricemill.monitor.site;

import org.jspecify.annotations.NullMarked;
