/** When each shop is crawled. */
@NullMarked
package io.pricemill.monitor.schedule;

import org.jspecify.annotations.NullMarked;
