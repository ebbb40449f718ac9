package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One offer in the markup, with the nodes that describe it.
 *
 * @param offer the offer, then the aggregate that holds it, if any
 * @param item the nodes that describe this offer and no other; only their codes are its codes
 * @param product the product or variant that the offer belongs to, then its group
 * @param name the full name of {@code product}
 * @param sharesProduct whether {@code product} has other offers too
 * @param inGroup whether {@code product} is a group's variant
 */
record Variant(Facts offer, Facts item, Facts product, String name, boolean sharesProduct, boolean inGroup) {
    private static final int MAX_OFFERS = 2500;
    private static final Set<String> AGGREGATE = Set.of("aggregateoffer");

    static List<Variant> of(List<MarkedProduct> products) {
        List<Variant> variants =
                products.stream().flatMap(Variant::of).limit(MAX_OFFERS + 1).toList();
        requireFewEnough(variants);
        return variants;
    }

    private static Stream<Variant> of(MarkedProduct product) {
        Facts facts = product.facts();
        if (product.variants().isEmpty()) {
            return offers(product.offers(), facts, new Facts(List.of()), false);
        }
        return product.variants().stream()
                .flatMap(variant -> offers(variant.all("offers"), new Facts(List.of(variant)), facts, true));
    }

    private static Stream<Variant> offers(List<Thing> nodes, Facts product, Facts group, boolean inGroup) {
        List<Facts> offers = new ArrayList<>();
        for (Thing node : nodes) {
            offers.addAll(unfolded(node));
            requireFewEnough(offers);
        }
        boolean shared = offers.size() > 1;
        return offers.stream().map(offer -> {
            Thing node = offer.sources().get(0);
            Facts own = new Facts(List.of(node)).then(new Facts(node.all("itemOffered")));
            Facts item = shared ? own : own.then(product);
            return new Variant(offer, item, product.then(group), name(product, group), shared, inGroup);
        });
    }

    /** An aggregate stands for its lowest price, unless the offers inside it are variants or hold the only prices. */
    private static List<Facts> unfolded(Thing offer) {
        if (!offer.isNode() && offer.text().isPresent()) {
            throw new Unreadable("an offer is text where an object is expected");
        }
        List<Thing> inner = offer.isA(AGGREGATE) ? offer.all("offers") : List.of();
        Facts innerFacts = new Facts(inner);
        boolean areVariants = innerFacts.sku().or(innerFacts::name).isPresent();
        boolean hasPrice = offer.text("lowPrice").or(() -> offer.text("price")).isPresent();
        if (inner.isEmpty() || (hasPrice && !areVariants)) {
            return List.of(new Facts(List.of(offer)));
        }
        return inner.stream().map(each -> new Facts(List.of(each, offer))).toList();
    }

    private static String name(Facts product, Facts group) {
        Optional<String> own = product.name();
        return group.name()
                .map(groupName -> own.map(name -> joined(groupName, name)).orElse(groupName))
                .or(() -> own)
                .orElseThrow(() -> new Unreadable("the product has no name"));
    }

    /** The product's name with whatever the markup adds to it for this offer. */
    String title(boolean aloneOnPage) {
        String title = sharesProduct ? item.name().map(own -> joined(name, own)).orElse(name) : name;
        if (aloneOnPage && !inGroup) {
            return title;
        }
        List<String> options = item.then(product).options().stream()
                .filter(option -> !Words.contain(title, option))
                .toList();
        return ShopText.title(title, String.join(" / ", options));
    }

    // Shops name a variant either in full or by its option alone.
    private static String joined(String whole, String part) {
        if (Words.contain(part, whole)) {
            return part;
        }
        return Words.contain(whole, part) ? whole : ShopText.title(whole, part);
    }

    private static void requireFewEnough(List<?> offers) {
        if (offers.size() > MAX_OFFERS) {
            throw new Unreadable("the page marks up more than " + MAX_OFFERS + " offers");
        }
    }
}
