/** Puts a build's files on disk, within what static hosts take. */
@NullMarked
package io.pricemill.publisher.site.output;

import org.jspecify.annotations.NullMarked;
