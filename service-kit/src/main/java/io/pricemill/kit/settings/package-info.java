/** The operator's configuration file. */
@NullMarked
package io.pricemill.kit.settings;

import org.jspecify.annotations.NullMarked;
