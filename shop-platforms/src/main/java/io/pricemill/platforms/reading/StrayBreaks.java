package io.pricemill.platforms.reading;

import io.pricemill.model.PlainText;
import java.util.regex.Pattern;

/** Takes out what editors and templates leave in ids and links, which a shop would not recognise if sent back. */
final class StrayBreaks {
    private static final String OPEN = "(?:<|&(?:amp;)?(?:lt|#0?60|#x3c);|%(?:25)?3c|\\\\u003c)";
    private static final String CLOSE = "(?:>|&(?:amp;)?(?:gt|#0?62|#x3e);|%(?:25)?3e|\\\\u003e)";
    private static final String FILLER = "(?:[ /+\\\\]|%(?:25)?2[0f]){0,4}";
    private static final Pattern BREAK_TAG =
            Pattern.compile(" ?" + OPEN + FILLER + "br" + FILLER + CLOSE + " ?", Pattern.CASE_INSENSITIVE);
    private static final Pattern ZERO_WIDTH = Pattern.compile("[\\u200B\\u2060\\uFEFF]");
    private static final Pattern WRAPPING = Pattern.compile("[\\t\\r\\n]\\s*");

    /** Most ids and links are like this, and no break can be spelled with it. */
    private static final Alphabet PLAIN = Alphabet.lettersDigitsAnd("_/.:?=&#-");

    private StrayBreaks() {}

    /** One line, without break tags in any spelling and without white space around it. */
    static String outOfId(String text) {
        if (PLAIN.spells(text)) {
            return text;
        }
        String line = PlainText.oneLine(ZERO_WIDTH.matcher(text).replaceAll(""), Integer.MAX_VALUE);
        return BREAK_TAG.matcher(line).replaceAll("").strip();
    }

    /** The same, and a link that was wrapped over lines is joined again. */
    static String outOfLink(String text) {
        return PLAIN.spells(text) ? text : outOfId(WRAPPING.matcher(text).replaceAll(""));
    }
}
