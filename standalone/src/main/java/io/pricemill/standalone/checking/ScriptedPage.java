package io.pricemill.standalone.checking;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.markup.Html;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Judges whether a page that gave no price leaves its prices for a script to draw. */
final class ScriptedPage {
    private static final int LONGEST_TEXT_OF_A_SHELL = 100;
    private static final String PROGRAMS = "script:not([type*=json])";
    private static final String MOUNT_POINTS = "#root, #app, #__next, #__nuxt, app-root";
    private static final String PRICE_PLACES = "[class*=price], [id*=price], [itemprop=price]";
    private static final Pattern DIGIT = Pattern.compile("\\d");

    private ScriptedPage() {}

    static boolean drawsPricesByScript(Document answer) {
        Element page;
        try {
            page = Html.parse(answer);
        } catch (PastLimit noShellIsSoLarge) {
            return false;
        }
        if (page.selectFirst(PROGRAMS) == null) {
            return false;
        }
        page.select("noscript, template, title, input, meta").remove();
        boolean shell = page.text().length() <= LONGEST_TEXT_OF_A_SHELL
                || page.select(MOUNT_POINTS).stream().anyMatch(mount -> !mount.hasText());
        var places = page.select(PRICE_PLACES);
        return shell || (!places.isEmpty() && !DIGIT.matcher(places.text()).find());
    }
}
