/** The image lane: fetches what the publisher asks for, whenever no crawl needs the origin. */
@NullMarked
package io.pricemill.collector.images;

import org.jspecify.annotations.NullMarked;
