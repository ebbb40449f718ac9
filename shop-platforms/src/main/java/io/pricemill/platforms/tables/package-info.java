/** Reads tables as people and spreadsheets save them. */
@NullMarked
package io.pricemill.platforms.tables;

import org.jspecify.annotations.NullMarked;
