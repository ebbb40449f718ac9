package io.pricemill.platforms.markup;

import io.pricemill.platforms.markup.visible.Field;
import io.pricemill.platforms.markup.visible.PageClues;
import io.pricemill.platforms.markup.visible.PageClues.Kind;
import io.pricemill.platforms.markup.visible.VisiblePage;
import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each source on one page says of the page's own product. */
final class Sources {
    private static final Set<String> OTHER_PAGES =
            Set.of("collectionpage", "searchresultspage", "article", "newsarticle", "blogposting");
    private static final Set<String> OTHER_GRAPH_TYPES = Set.of("article", "blog", "product.group");

    private final HtmlPage page;
    private final JsonLd jsonLd;
    private final OpenGraph openGraph;
    private final @Nullable String declaredCurrency;
    private final @Nullable String currency;
    private final VisiblePage visible;
    private final Map<Field, Facts> shown = new EnumMap<>(Field.class);

    Sources(HtmlPage page, @Nullable String configuredCurrency) {
        this.page = page;
        jsonLd = JsonLd.of(page);
        openGraph = new OpenGraph(page.tags());
        declaredCurrency = declaredCurrency(page, openGraph).orElse(null);
        currency = declaredCurrency == null ? ShopText.currency(configuredCurrency) : declaredCurrency;
        List<MarkedProduct> marked = ownOrNone(jsonLd, page);
        List<String> names = Stream.concat(
                        Stream.of(page.tags().title(), openGraph.title().orElse("")),
                        marked.stream()
                                .flatMap(product -> product.facts().name().stream())
                                .limit(1))
                .toList();
        Kind kind = marked.isEmpty() ? kind(page, jsonLd, openGraph) : Kind.PRODUCT;
        visible = VisiblePage.of(page.html(), new PageClues(names, kind, page::isAt, currency));
    }

    private static Optional<String> declaredCurrency(HtmlPage page, OpenGraph openGraph) {
        return openGraph
                .currency()
                .map(ShopText::currency)
                .or(() -> page.tags().annotated().stream()
                        .filter(element -> element.attr("itemprop").equals("priceCurrency"))
                        .findFirst()
                        .map(element -> ShopText.currency(element.attr("content"))));
    }

    // The problem is reported when JSON-LD has its turn.
    private static List<MarkedProduct> ownOrNone(JsonLd jsonLd, HtmlPage page) {
        try {
            return OwnProduct.among(MarkedProduct.in(jsonLd.things()), page);
        } catch (Unreadable undecided) {
            return List.of();
        }
    }

    private static Kind kind(HtmlPage page, JsonLd jsonLd, OpenGraph openGraph) {
        if (page.isHome()) {
            return Kind.OTHER;
        }
        if (openGraph.isProduct()) {
            return Kind.PRODUCT;
        }
        boolean other = OTHER_GRAPH_TYPES.contains(openGraph.type())
                || jsonLd.things().stream().anyMatch(thing -> thing.isA(OTHER_PAGES));
        return other ? Kind.OTHER : Kind.UNDECLARED;
    }

    /** Throws {@link Unreadable} where the source speaks of a product and cannot be understood. */
    List<MarkedProduct> products(Source source) {
        List<MarkedProduct> all = MarkedProduct.in(things(source));
        boolean mayHoldOthers = source == Source.JSON_LD || source == Source.MICRODATA || source == Source.RDFA;
        List<MarkedProduct> own = mayHoldOthers ? OwnProduct.among(all, page) : all;
        // A review widget's bare Product must not hide that the block with the prices is broken.
        if (source == Source.JSON_LD
                && jsonLd.brokenProduct() != null
                && own.stream().allMatch(product -> product.offerCount() == 0)) {
            throw new Unreadable("the product markup has " + jsonLd.brokenProduct());
        }
        Thing named = Description.product().with("name", title()).thing();
        return own.stream()
                .map(product -> product.variants().isEmpty() ? product.backedBy(named) : product)
                .toList();
    }

    private List<Thing> things(Source source) {
        return switch (source) {
            case JSON_LD -> jsonLd.things();
            case MICRODATA -> new Items(Syntax.MICRODATA, page, visible).things();
            case RDFA -> new Items(Syntax.RDFA, page, visible).things();
            case OPEN_GRAPH -> visible.isList() && !openGraph.isProduct() ? List.of() : openGraph.things();
            case PLATFORM_STATE -> PlatformState.things(page, title().orElse(""));
            case GENERAL_STATE -> new GeneralState(page, visible, title().orElse(""), currency).things();
            case VISIBLE_PAGE ->
                title().flatMap(named -> visible.price()).stream()
                        .map(price -> Description.offer().price(price.amount()).formerPrice(price.former()))
                        .map(offer ->
                                Description.product().offering(List.of(offer)).thing())
                        .toList();
        };
    }

    private Optional<String> title() {
        return visible.title()
                .or(openGraph::title)
                .or(() -> Optional.of(page.tags().title()))
                .map(ShopText::title);
    }

    /** A detail that the page shows, for an offer whose markup lacks it. It is looked for once, and only if asked. */
    Facts shown(Field field) {
        return shown.computeIfAbsent(field, asked -> facts(asked.name(), visible.field(asked)));
    }

    Facts shownImage() {
        return facts("image", openGraph.image());
    }

    private static Facts facts(String key, Optional<String> value) {
        return new Facts(List.of(Description.product().with(key, value).thing()));
    }

    /** The currency that the page names, by its shown price or else by its tags. */
    Optional<String> namedCurrency() {
        return visible.price()
                .flatMap(price -> PriceText.currency(price.written(), currency))
                .or(() -> Optional.ofNullable(declaredCurrency));
    }

    /** The currency that settles how amounts are written. */
    @Nullable
    String expectedCurrency() {
        return currency;
    }

    boolean hasBrokenProduct() {
        return jsonLd.brokenProduct() != null;
    }

    VisiblePage visible() {
        return visible;
    }
}
