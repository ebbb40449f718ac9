/** Renders the catalogue as a static site: pages, versioned JSON and a status file. */
@NullMarked
package io.pricemill.publisher.site;

import org.jspecify.annotations.NullMarked;
