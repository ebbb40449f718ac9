/** Magento and Adobe Commerce, through GraphQL or else their pages. */
@NullMarked
package io.pricemill.platforms.magento;

import org.jspecify.annotations.NullMarked;
