package io.pricemill.platforms.markup;

import io.pricemill.platforms.markup.visible.VisiblePage;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads microdata or RDFa into the shape of JSON-LD, leaving out what lies in suggestions or is crossed out. */
final class Items {
    private static final int MAX_DEPTH = 20;
    private static final int MAX_ITEMS = 500;
    private static final int MAX_REFERENCES = 10;
    private static final Set<String> PRICES = Set.of("price", "lowprice");
    private static final Set<String> OWN_ITEM = Set.of("mainentity", "itemoffered", "about", "itemreviewed", "product");
    private static final Set<String> UNUSED = Set.of("description", "review", "reviews", "isrelatedto", "issimilarto");

    private static final int MAX_CHARACTERS = 10_000_000;
    private static final int CHARACTERS_A_PROPERTY = 100;

    private final Syntax syntax;
    private final HtmlPage page;
    private final VisiblePage visible;
    private long characters;

    Items(Syntax syntax, HtmlPage page, VisiblePage visible) {
        this.syntax = syntax;
        this.page = page;
        this.visible = visible;
    }

    /** The products that may be the page's own. */
    List<Thing> things() {
        List<Element> products = page.tags().annotated().stream()
                .filter(element -> syntax.types(element).stream().anyMatch(MarkedProduct::isProductType))
                .filter(element -> OWN_ITEM.containsAll(syntax.properties(element)) || visible.holdsTitle(element))
                .limit(MAX_ITEMS)
                .toList();
        List<Thing> aroundTitle = read(products.stream().filter(visible::holdsTitle));
        if (aroundTitle.stream().anyMatch(Items::isPriced)) {
            return aroundTitle;
        }
        List<Thing> things = new ArrayList<>(aroundTitle);
        for (Element product : products) {
            if (!visible.holdsTitle(product)) {
                boolean alone = products.size() == 1 && !visible.isElsewhere(product) && !visible.isList();
                read(Stream.of(product)).stream()
                        .filter(thing -> alone || isHeadlined(thing))
                        .forEach(things::add);
            }
        }
        things.addAll(
                read(page.tags().annotated().stream().filter(this::isLooseOffer).limit(MAX_ITEMS)));
        return things;
    }

    private static boolean isPriced(Thing product) {
        return Stream.of("offers", "price", "hasVariant")
                .anyMatch(key -> product.first(key).isPresent());
    }

    private boolean isHeadlined(Thing product) {
        return product.text("url").map(page::isAt).orElse(true)
                && product.text("name")
                        .filter(name -> Words.contain(page.headline(), name))
                        .isPresent();
    }

    /** An offer that a misplaced closing tag has left outside its product. */
    private boolean isLooseOffer(Element element) {
        return syntax.types(element).stream()
                        .anyMatch(type -> Thing.bareTerm(type).endsWith("offer"))
                && element.parents().stream()
                        .flatMap(parent -> syntax.types(parent).stream())
                        .allMatch(type -> Thing.bareTerm(type).endsWith("page"))
                && !visible.isElsewhere(element)
                && !visible.isList();
    }

    private List<Thing> read(Stream<Element> items) {
        return items.flatMap(item -> Thing.in(root(item)).stream()).toList();
    }

    private ObjectNode root(Element element) {
        ObjectNode item = item(element, element, 0);
        Stream.of(element.attr("itemref").split(" ", -1))
                .filter(id -> !id.isBlank())
                .limit(MAX_REFERENCES)
                .flatMap(id -> Stream.ofNullable(page.html().getElementById(id)))
                .forEach(referenced -> collect(referenced, item, element, 0));
        // An item around the whole page also takes in the names and links of breadcrumbs and brands.
        if (visible.holdsTitle(element)) {
            String title = visible.title().orElse("");
            Optional<String> name = item.path("name")
                    .valueStream()
                    .map(value -> value.asString(""))
                    .filter(stated -> Words.contain(stated, title)
                            || (Words.contain(title, stated)
                                    && item.path("name").size() == 1))
                    .findFirst();
            item.put("name", name.orElse(title));
            if (!page.isAt(item.at("/url/0").asString(""))) {
                item.remove("url");
            }
        }
        return item;
    }

    private ObjectNode item(Element element, Element root, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Unreadable("the page's markup nests items more than " + MAX_DEPTH + " deep");
        }
        ObjectNode item = JsonNodeFactory.instance.objectNode();
        syntax.types(element).forEach(item.putArray("@type")::add);
        element.children().forEach(child -> collect(child, item, root, depth));
        return item;
    }

    /** A reference, or a list of property names, has one part of the page read many times. */
    private void count(long more) {
        characters += more;
        if (characters > MAX_CHARACTERS) {
            throw new Unreadable("the page's items come to more than the limit of " + MAX_CHARACTERS + " characters");
        }
    }

    private void collect(Element element, ObjectNode item, Element root, int depth) {
        List<String> names = syntax.properties(element).stream()
                .filter(name -> !UNUSED.contains(name) && !isForeignPrice(name, element, root))
                .toList();
        count(1 + (long) CHARACTERS_A_PROPERTY * names.size());
        boolean wrapsItem = syntax == Syntax.RDFA && element.childrenSize() == 1 && syntax.isItem(element.child(0));
        if (syntax.isItem(element) || (wrapsItem && !names.isEmpty())) {
            if (!names.isEmpty()) {
                ObjectNode inner = item(syntax.isItem(element) ? element : element.child(0), root, depth + 1);
                item.withArrayProperty(names.get(0)).add(inner);
            } else if (syntax.types(element).stream()
                            .anyMatch(type -> Thing.bareTerm(type).endsWith("offer"))
                    && !isForeignPrice("offers", element, root)) {
                item.withArrayProperty("offers").add(item(element, root, depth + 1));
            }
            return;
        }
        for (String name : names) {
            if (!name.equals("offers")) {
                String value = value(name, element);
                count(value.length());
                item.withArrayProperty(name).add(value);
            }
        }
        for (Element child = element.firstElementChild(); child != null; child = child.nextElementSibling()) {
            collect(child, item, root, depth);
        }
    }

    private boolean isForeignPrice(String name, Element element, Element root) {
        boolean isPrice = PRICES.contains(name);
        if (!isPrice && !name.equals("offers")) {
            return false;
        }
        return (isPrice && VisiblePage.isCrossedOut(element))
                || (visible.isElsewhere(element) && !visible.isElsewhere(root));
    }

    private String value(String name, Element element) {
        return Stream.of("content", "href", "src", "resource", "value")
                .map(element::attr)
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElseGet(() -> PRICES.contains(name) ? visible.priceTextIn(element) : element.text());
    }
}
