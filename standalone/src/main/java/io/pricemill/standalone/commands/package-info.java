/** One class a command, and what they share. */
@NullMarked
package io.pricemill.standalone.commands;

import org.jspecify.annotations.NullMarked;
