/** Picks the price drops, restocks and arrivals that are worth showing. */
@NullMarked
package io.pricemill.publisher.site.deals;

import org.jspecify.annotations.NullMarked;
