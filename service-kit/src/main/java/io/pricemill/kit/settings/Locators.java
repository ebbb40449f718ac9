package io.pricemill.kit.settings;

import io.pricemill.model.recipes.Locator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Tag;
import org.jsoup.select.Selector;

/** Reads CSS selectors and JSON pointers. Only a pointer starts with a slash. */
final class Locators {
    private static final int LONGEST = 500;
    private static final Pattern ATTRIBUTE = Pattern.compile("(?<!\\\\)@(?<name>[\\w:.-]+)$");
    private static final Pattern BAD_ESCAPE = Pattern.compile("~(?![01])");
    private static final Pattern OTHER_PATH_LANGUAGE = Pattern.compile("^(\\$|\\.?//)|\\[(\\d+|\\*|@.*)]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
    private static final String CURE =
            "Write a CSS selector such as '.price' or 'a.title@href', or a JSON pointer such as /prices/0/amount.";

    private Locators() {}

    /** A place that holds text. */
    static Locator any(String text) {
        if (text.length() > LONGEST) {
            throw new BadValue("is longer than " + LONGEST + " characters. Shorten it.");
        }
        if (OTHER_PATH_LANGUAGE.matcher(text).find()) {
            throw new BadValue("looks like XPath or JSONPath. " + CURE);
        }
        return text.startsWith("/") ? pointer(text) : css(text);
    }

    /** A place that holds items. */
    static Locator items(String text) {
        Locator locator = any(text);
        if (locator instanceof Locator.Css css
                && (css.attribute() != null || css.selector().isEmpty())) {
            throw new BadValue("must select whole elements. Write a selector with no @attribute, such as '.product'.");
        }
        return locator;
    }

    private static Locator pointer(String text) {
        if (BAD_ESCAPE.matcher(text).find()) {
            throw new BadValue("is not a JSON pointer. Within a name, write ~0 for a ~ and ~1 for a /.");
        }
        return new Locator.Pointer(text);
    }

    private static Locator css(String text) {
        if (text.equals(".")) {
            return new Locator.Css("", null);
        }
        Matcher attribute = ATTRIBUTE.matcher(text);
        if (!attribute.find()) {
            return new Locator.Css(selector(text), null);
        }
        String selector = text.substring(0, attribute.start()).strip();
        return new Locator.Css(selector.isEmpty() ? "" : selector(selector), attribute.group("name"));
    }

    private static String selector(String text) {
        // Valid CSS, but all but certainly a class, a JSON name or a constant that would never match.
        if (WORD.matcher(text).matches() && !Tag.isKnownTag(text.toLowerCase(Locale.ROOT))) {
            throw new BadValue("is not an HTML element. "
                    + "Write .name for a class, /name for a JSON field, or {value: text} for a constant.");
        }
        Regexes.refuseHugeRepeats(text);
        try {
            Selector.evaluatorOf(text);
            return text;
        } catch (Selector.SelectorParseException | IllegalArgumentException e) {
            throw new BadValue("is not a CSS selector. " + CURE);
        }
    }
}
