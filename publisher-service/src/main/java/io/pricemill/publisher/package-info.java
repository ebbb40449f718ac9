/** The publisher: renders the catalogue as a static site, deploys it, and checks that it is live. */
@NullMarked
package io.pricemill.publisher;

import org.jspecify.annotations.NullMarked;
