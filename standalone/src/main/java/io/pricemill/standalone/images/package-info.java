/** The words of the commands that look after the image store. */
@NullMarked
package io.pricemill.standalone.images;

import org.jspecify.annotations.NullMarked;
