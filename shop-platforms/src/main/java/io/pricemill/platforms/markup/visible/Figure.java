package io.pricemill.platforms.markup.visible;

import java.math.BigDecimal;

/**
 * An amount of money on a page.
 *
 * @param written the amount with its currency sign, if it has one, and its cents rejoined
 * @param signed whether it has such a sign
 * @param before the words that label it
 * @param after the words that follow it
 * @param prose how many other characters its own piece holds
 */
record Figure(Piece piece, BigDecimal amount, String written, boolean signed, String before, String after, int prose) {}
