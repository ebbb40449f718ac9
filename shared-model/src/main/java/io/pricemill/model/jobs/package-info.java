/** Work that is not a crawl. */
@NullMarked
package io.pricemill.model.jobs;

import org.jspecify.annotations.NullMarked;
