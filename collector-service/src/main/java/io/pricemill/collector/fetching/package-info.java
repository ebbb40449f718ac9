/** Polite and guarded HTTP: robots.txt, pacing, retries, redirects and limits. */
@NullMarked
package io.pricemill.collector.fetching;

import org.jspecify.annotations.NullMarked;
