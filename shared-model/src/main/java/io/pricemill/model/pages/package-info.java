/** Raw pages, as they travel from the collector to the validator. */
@NullMarked
package io.pricemill.model.pages;

import org.jspecify.annotations.NullMarked;
