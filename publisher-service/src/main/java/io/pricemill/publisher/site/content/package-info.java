/** What a build of the site is made from. */
@NullMarked
package io.pricemill.publisher.site.content;

import org.jspecify.annotations.NullMarked;
