package io.pricemill.platforms.markup.visible;

import java.util.regex.Pattern;

/** What the words beside an amount say about tax. */
enum Tax {
    INCLUDED,
    EXCLUDED,
    UNSAID;

    private static final String NAME = "\\.? ?(?:\\d+ ?% ?)?(?:vat|tax|gst|mwst|ust|btw|moms|iva|tva)";
    private static final String WITH = "in[ck](?:l|luding)?" + NAME + "|brutto|ttc\\b|iva inclu|税込|(?:부가세|vat) ?포함";
    private static final String WITHOUT =
            "(?:ex(?:[ck]l?|cluding)?|zzgl|plus|\\+|sin)" + NAME + "|netto|ht\\b|税抜|税別|\\+ ?税|(?:부가세|vat) ?별도";

    // A label that runs into digits is the next amount's: 3,000円(税込3,300円).
    private static final String AFTER = "^[\\s*(（]*(?:%s)(?![\\s:¥￥]*\\d)";
    private static final String BEFORE = "(?:%s)(?:価格)?[\\s.:)）]*$";
    private static final Pattern WITH_AFTER = Pattern.compile(AFTER.formatted(WITH));
    private static final Pattern WITHOUT_AFTER = Pattern.compile(AFTER.formatted(WITHOUT));
    private static final Pattern WITH_BEFORE = Pattern.compile(BEFORE.formatted(WITH));
    private static final Pattern WITHOUT_BEFORE = Pattern.compile(BEFORE.formatted(WITHOUT));

    static Tax of(Figure figure) {
        Tax after = said(figure.after(), WITH_AFTER, WITHOUT_AFTER);
        return after == UNSAID ? said(figure.before(), WITH_BEFORE, WITHOUT_BEFORE) : after;
    }

    private static Tax said(String words, Pattern with, Pattern without) {
        String text = Phrases.lowerCase(words);
        if (with.matcher(text).find()) {
            return INCLUDED;
        }
        return without.matcher(text).find() ? EXCLUDED : UNSAID;
    }
}
