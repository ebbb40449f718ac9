package io.pricemill.kit.settings;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.pricemill.model.PlainText;
import java.util.regex.Matcher;

/** Checks a recipe's regular expressions. They run on RE2, whose time is linear in the shop's text. */
final class Regexes {
    private static final int MOST_REPEATS = 1000;
    private static final int LONGEST_PROBLEM = 80;
    private static final java.util.regex.Pattern COUNT =
            java.util.regex.Pattern.compile("(?<group>\\))?\\{(?:\\d+,)?(?<most>\\d{1,9}),?}");

    private Regexes() {}

    static String checked(String text) {
        refuseHugeRepeats(text);
        try {
            if (Pattern.compile(text).groupCount() > 1) {
                throw new BadValue(
                        "has more than one group. Bracket only the part to keep, and write (?:...) for others.");
            }
            return text;
        } catch (PatternSyntaxException e) {
            throw new BadValue("is not a regular expression (" + PlainText.oneLine(e.getDescription(), LONGEST_PROBLEM)
                    + "). Write it in single quotes, in RE2 syntax, which has no lookarounds or backreferences.");
        }
    }

    /** RE2 writes each counted repeat out in full, so nested ones multiply until memory runs out. */
    static void refuseHugeRepeats(String text) {
        double ofGroups = 1;
        int ofCharacters = 1;
        for (Matcher count = COUNT.matcher(text); count.find(); ) {
            int most = Math.max(1, Integer.parseInt(count.group("most")));
            if (count.group("group") == null) {
                ofCharacters = Math.max(ofCharacters, most);
            } else {
                ofGroups *= most;
            }
        }
        if (ofGroups * ofCharacters > MOST_REPEATS) {
            throw new BadValue("has counts that multiply to more than " + MOST_REPEATS + ". Write + or * for them.");
        }
    }
}
