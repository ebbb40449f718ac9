/** Writes the pages, their assets, the feed and the files that hosts and crawlers expect. */
@NullMarked
package io.pricemill.publisher.site.pages;

import org.jspecify.annotations.NullMarked;
