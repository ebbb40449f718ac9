/** Notices services that fall silent or report trouble, and runs that get no verdict. */
@NullMarked
package io.pricemill.monitor.watch;

import org.jspecify.annotations.NullMarked;
