/** What an offer's history says about its price today. */
@NullMarked
package io.pricemill.model.trends;

import org.jspecify.annotations.NullMarked;
