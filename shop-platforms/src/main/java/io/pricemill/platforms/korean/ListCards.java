package io.pricemill.platforms.korean;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.WebAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Reads the cards of a saved list page. A card is the largest nearby block that links to one product only. */
final class ListCards {
    private static final int MAX_LEVELS = 5;
    private static final String NAME = "[class~=(?i)(^|\\s)((prd|item|goods|product)[-_]?)?name(\\s|$)]";
    private static final String SOLD_OUT =
            "[class~=(?i)sold[-_]?out]:not(:empty), img[alt=품절], :matchesOwn((?i)^\\[?(품절|sold ?out)]?$)";

    private final String base;
    private final String currency;
    private final Addresses addresses;
    private final String source;

    private ListCards(ShopPage page, Addresses addresses, String source) {
        this.base = page.ownAddress();
        this.currency = page.currency();
        this.addresses = addresses;
        this.source = source;
    }

    static List<Listing> read(ShopPage page, Addresses addresses, String source) {
        ListCards cards = new ListCards(page, addresses, source);
        Map<String, Listing> listings = new LinkedHashMap<>();
        for (Element link : page.html().select("a[href]")) {
            cards.product(link)
                    .filter(product -> !listings.containsKey(product.id()))
                    .flatMap(product -> cards.offer(product, cards.around(link, product.id())))
                    .ifPresent(offer -> listings.put(offer.id(), Listing.of(offer.id(), List.of(offer))));
        }
        return List.copyOf(listings.values());
    }

    /** A copy without what the shopper does not see. */
    static Element visible(Element card) {
        Element copy = card.clone();
        copy.children().select(ShopPage.HIDDEN).remove();
        return copy;
    }

    private Optional<Addresses.Product> product(Element link) {
        return WebAddress.resolve(base, link.attr("href")).flatMap(addresses::product);
    }

    private Element around(Element link, String id) {
        Element card = link;
        for (Element parent : link.parents().stream().limit(MAX_LEVELS).toList()) {
            if (parent.is("body, form") || linksToAnother(parent, id)) {
                break;
            }
            card = parent;
            if (card.is("li, dl")
                    && card.selectFirst("img") != null
                    && CardPrice.on(card, currency).isPresent()) {
                break;
            }
        }
        return card;
    }

    private boolean linksToAnother(Element block, String id) {
        return block.select("a[href]").stream()
                .map(this::product)
                .anyMatch(product ->
                        product.filter(found -> !found.id().equals(id)).isPresent());
    }

    private Optional<Offer> offer(Addresses.Product product, Element card) {
        Element shown = visible(card);
        boolean soldOut = shown.selectFirst(SOLD_OUT) != null;
        return CardPrice.on(card, currency)
                .flatMap(price -> name(shown)
                        .map(name -> new OfferDraft(product.id(), name, null, price.paid())
                                .listPrice(price.before())
                                .brand(shown.select(".item_brand").text())
                                .currency(currency)
                                .availability(soldOut ? Availability.OUT_OF_STOCK : Availability.IN_STOCK)
                                .url(base, product.address().toString())
                                .image(base, shown.select("a img[src]").attr("src"))
                                .source(source)
                                .build()));
    }

    private Optional<String> name(Element card) {
        Stream<String> linkTexts = card.select("a[href]").stream()
                .filter(link -> product(link).isPresent())
                .map(Element::text);
        return Stream.of(
                        card.select(NAME).eachText().stream(), linkTexts, card.select("a img").eachAttr("alt").stream())
                .flatMap(Function.identity())
                .map(ShopText::title)
                .filter(Objects::nonNull)
                .findFirst();
    }
}
