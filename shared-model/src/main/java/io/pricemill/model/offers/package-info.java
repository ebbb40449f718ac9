/** What shops sell, and how a release changes it. */
@NullMarked
package io.pricemill.model.offers;

import org.jspecify.annotations.NullMarked;
