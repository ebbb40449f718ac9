/** Background tasks, and the troubles that they report. */
@NullMarked
package io.pricemill.kit.work;

import org.jspecify.annotations.NullMarked;
