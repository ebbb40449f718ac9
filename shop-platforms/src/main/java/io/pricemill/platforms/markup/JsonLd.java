package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A page's JSON-LD blocks.
 *
 * @param things what the page is about; nodes inside lists, reviews and suggestions are not among them
 * @param brokenProduct what is wrong with a block that describes a product and cannot be parsed
 */
record JsonLd(List<Thing> things, @Nullable String brokenProduct) {
    private static final Pattern WRAPPING = Pattern.compile("^\\s*+(?:<!--|<!\\[CDATA\\[)|(?:;|-->|]]>)\\s*+\\z");
    private static final Pattern MENTIONS_PRODUCT =
            Pattern.compile("(?i)(?:[\"'/:]|&quot;)(?:Product|ProductGroup|offers)(?:[\"']|&quot;)");

    static JsonLd of(HtmlPage page) {
        Map<String, Thing> nodesById = new HashMap<>();
        List<Thing> roots = new ArrayList<>();
        String brokenProduct = null;
        var count = new ValueCount();
        for (Element script : page.tags().jsonLd()) {
            String block = WRAPPING.matcher(script.data()).replaceAll("");
            try {
                roots.addAll(Thing.in(count.admit(LooseJson.tree(block)), nodesById));
            } catch (Unreadable broken) {
                if (MENTIONS_PRODUCT.matcher(block).find()) {
                    brokenProduct = broken.problem();
                }
            }
        }
        List<Thing> things = roots.stream()
                .flatMap(root -> with(root, "@graph"))
                .distinct()
                .flatMap(thing -> with(thing, "mainEntity"))
                .distinct()
                .toList();
        return new JsonLd(things, brokenProduct);
    }

    private static Stream<Thing> with(Thing thing, String key) {
        return Stream.concat(Stream.of(thing), thing.all(key).stream());
    }
}
