/** Reads a product page by its schema.org markup, whichever platform found the page. */
@NullMarked
package io.pricemill.platforms.markup;

import org.jspecify.annotations.NullMarked;
