/** Starting a service, alone in its process or beside the others. */
@NullMarked
package io.pricemill.kit.runtime;

import org.jspecify.annotations.NullMarked;
