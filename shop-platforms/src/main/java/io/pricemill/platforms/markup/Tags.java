package io.pricemill.platforms.markup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The elements that hold a page's data, gathered in one walk because pages are large. */
final class Tags {
    private final List<Element> jsonLd = new ArrayList<>();
    private final List<Element> scripts = new ArrayList<>();
    private final List<Element> headings = new ArrayList<>();
    private final List<Element> annotated = new ArrayList<>();
    private final Map<String, String> meta = new HashMap<>();
    private String title = "";
    private String canonical = "";

    private Tags() {}

    static Tags in(Document html) {
        Tags tags = new Tags();
        html.traverse((node, depth) -> {
            if (node instanceof Element element) {
                tags.add(element);
            }
        });
        return tags;
    }

    private void add(Element element) {
        switch (element.normalName()) {
            case "script" -> (lowerCase(element, "type").contains("ld+json") ? jsonLd : scripts).add(element);
            case "h1" -> headings.add(element);
            case "title" -> title = title.isEmpty() && element.closest("svg") == null ? element.text() : title;
            case "meta" -> addMeta(element);
            default -> {
                if (canonical.isEmpty()
                        && element.nameIs("link")
                        && lowerCase(element, "rel").equals("canonical")) {
                    canonical = element.attr("href");
                }
            }
        }
        if (element.attributesSize() > 0 && (Syntax.MICRODATA.marks(element) || Syntax.RDFA.marks(element))) {
            annotated.add(element);
        }
    }

    private void addMeta(Element element) {
        String content = element.attr("content").strip();
        if (!content.isEmpty()) {
            meta.putIfAbsent(lowerCase(element, "property"), content);
            meta.putIfAbsent(lowerCase(element, "name"), content);
        }
    }

    List<Element> jsonLd() {
        return jsonLd;
    }

    /** Every script but JSON-LD. */
    List<Element> scripts() {
        return scripts;
    }

    /** Elements with microdata or RDFa attributes, in page order. */
    List<Element> annotated() {
        return annotated;
    }

    /** The content of the first of these meta tags that the page has. */
    Optional<String> meta(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.ofNullable(meta.get(name)))
                .findFirst();
    }

    String title() {
        return title;
    }

    String headings() {
        return headings.stream().map(Element::text).collect(Collectors.joining(" "));
    }

    String canonical() {
        return canonical;
    }

    private static String lowerCase(Element element, String attribute) {
        return element.attr(attribute).strip().toLowerCase(Locale.ROOT);
    }
}
