/** Events and values that the services share: plain records, with no framework and no I/O. */
@NullMarked
package io.pricemill.model;

import org.jspecify.annotations.NullMarked;
