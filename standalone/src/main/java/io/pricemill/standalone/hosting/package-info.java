/** Holds a data folder, its servers and the services in one process. */
@NullMarked
package io.pricemill.standalone.hosting;

import org.jspecify.annotations.NullMarked;
