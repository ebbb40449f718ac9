/** What the services are doing, have done, and could not do. */
@NullMarked
package io.pricemill.monitor.jobs;

import org.jspecify.annotations.NullMarked;
