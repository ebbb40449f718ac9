/** What lets several collectors work side by side: a lease for each, and turns at each origin. */
@NullMarked
package io.pricemill.collector.sharing;

import org.jspecify.annotations.NullMarked;
