/** What the Korean shop builders have in common: how they are listed, their tables, scripts and cards. */
@NullMarked
package io.pricemill.platforms.korean;

import org.jspecify.annotations.NullMarked;
