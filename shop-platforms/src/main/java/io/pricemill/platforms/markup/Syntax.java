package io.pricemill.platforms.markup;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The two ways to mark up items with attributes. They differ in little but the attributes' names. */
enum Syntax {
    MICRODATA("itemtype", "itemprop"),
    RDFA("typeof", "property");

    private final String typeAttribute;
    private final String propertyAttribute;

    Syntax(String typeAttribute, String propertyAttribute) {
        this.typeAttribute = typeAttribute;
        this.propertyAttribute = propertyAttribute;
    }

    boolean marks(Element element) {
        return isItem(element) || element.hasAttr(propertyAttribute);
    }

    boolean isItem(Element element) {
        return element.hasAttr(typeAttribute) || (this == MICRODATA && element.hasAttr("itemscope"));
    }

    List<String> types(Element element) {
        return words(element.attr(typeAttribute)).toList();
    }

    /** In lower case and without their vocabulary. Open Graph, which shares RDFa's attribute, is left out. */
    List<String> properties(Element element) {
        boolean related = this == RDFA
                && !element.hasAttr(propertyAttribute)
                && element.attr("rel").contains(":");
        return words(element.attr(related ? "rel" : propertyAttribute))
                .filter(name -> !name.startsWith("og:") && !name.startsWith("product:"))
                .map(name -> Thing.withoutVocabulary(name).toLowerCase(Locale.ROOT))
                .toList();
    }

    private static Stream<String> words(String text) {
        return text.isBlank() ? Stream.empty() : Stream.of(text.strip().split("\\s+", -1));
    }
}
