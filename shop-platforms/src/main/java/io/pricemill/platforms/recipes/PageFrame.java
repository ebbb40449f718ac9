package io.pricemill.platforms.recipes;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * What a list page has around its items. HTML has no empty list, so a page without items is taken for the end only if
 * it is dressed like the pages before it, as an error or a challenge is not.
 */
record PageFrame(Set<String> marks) {
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    static PageFrame of(Part page) {
        if (!(page instanceof HtmlPart html)) {
            return new PageFrame(Set.of());
        }
        Element root = html.element();
        return new PageFrame(Stream.of(
                        root.select("head > title").eachText(),
                        root.select("link[href], :is(header, footer) a[href]").eachAttr("href"),
                        root.select("script[src]").eachAttr("src"))
                .flatMap(List::stream)
                .map(mark -> DIGITS.matcher(mark).replaceAll(""))
                .collect(Collectors.toUnmodifiableSet()));
    }

    /** Bare fragments have no frame, so among them it is a framed page that is strange. */
    boolean fits(PageFrame other) {
        return marks.isEmpty() ? other.marks.isEmpty() : other.marks.stream().anyMatch(marks::contains);
    }
}
