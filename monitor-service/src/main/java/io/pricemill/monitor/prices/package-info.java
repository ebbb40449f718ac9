/** Price watches: held against each release, and remembered so that nothing alerts twice. */
@NullMarked
package io.pricemill.monitor.prices;

import org.jspecify.annotations.NullMarked;
