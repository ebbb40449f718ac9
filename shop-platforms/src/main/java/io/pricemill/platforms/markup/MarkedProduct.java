package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.Unreadable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A product or product group that a page marks up.
 *
 * @param variants a group's variants that have offers; the others are only links to further pages
 * @param offers the product's own offers
 */
record MarkedProduct(Facts facts, List<Thing> variants, List<Thing> offers) {
    private static final int MAX_PRODUCTS = 500;
    private static final Set<String> TYPES = Set.of(
            "product",
            "productgroup",
            "productmodel",
            "individualproduct",
            "someproducts",
            "vehicle",
            "car",
            "motorcycle",
            "book",
            "videogame",
            "musicalbum");
    private static final Set<String> OFFERS = Set.of("offer", "aggregateoffer");

    /** The products among a page's things, with every variant under its group. */
    static List<MarkedProduct> in(List<Thing> things) {
        List<Thing> nodes = things.stream().filter(thing -> thing.isA(TYPES)).toList();
        if (nodes.size() > MAX_PRODUCTS) {
            throw new Unreadable("the page marks up more than " + MAX_PRODUCTS + " products");
        }
        if (nodes.stream()
                .allMatch(node ->
                        node.first("offers").or(() -> node.first("hasVariant")).isEmpty())) {
            List<Thing> offers =
                    things.stream().filter(thing -> thing.isA(OFFERS)).toList();
            if (offers.size() == 1) {
                return List.of(offeredBy(offers.get(0), nodes));
            }
        }
        List<MarkedProduct> products =
                nodes.stream().map(node -> of(node, nodes)).toList();
        Set<Thing> variants = new HashSet<>();
        products.forEach(product -> variants.addAll(product.variants()));
        return products.stream()
                .filter(product -> !variants.contains(product.facts().sources().get(0)))
                .toList();
    }

    static boolean isProductType(String type) {
        return TYPES.contains(Thing.bareTerm(type));
    }

    /** An offer that stands beside its product, or around it. */
    private static MarkedProduct offeredBy(Thing offer, List<Thing> products) {
        List<Thing> named = offer.all("itemOffered");
        Facts product = new Facts(named.isEmpty() && products.size() == 1 ? products : named);
        return new MarkedProduct(product.then(new Facts(List.of(offer))), List.of(), List.of(offer));
    }

    /** Adds facts that apply where the markup states none. */
    MarkedProduct backedBy(Thing defaults) {
        return new MarkedProduct(facts.then(new Facts(List.of(defaults))), variants, offers);
    }

    private static MarkedProduct of(Thing node, List<Thing> neighbours) {
        Stream<Thing> beside = neighbours.stream().filter(other -> isVariantOf(other, node));
        List<Thing> variants = Stream.concat(node.all("hasVariant").stream(), beside)
                .distinct()
                .filter(variant ->
                        !variant.equals(node) && variant.first("offers").isPresent())
                .toList();
        // Some shops put the price on the product itself.
        boolean ownOffer = node.first("offers").isEmpty() && node.text("price").isPresent();
        return new MarkedProduct(new Facts(List.of(node)), variants, ownOffer ? List.of(node) : node.all("offers"));
    }

    private static boolean isVariantOf(Thing variant, Thing group) {
        Optional<String> groupId = variant.text("inProductGroupWithID");
        return variant.first("isVariantOf").filter(group::equals).isPresent()
                || (groupId.isPresent() && groupId.equals(group.text("productGroupID")));
    }

    int offerCount() {
        return variants.isEmpty() ? offers.size() : variants.size();
    }

    /** The addresses at which the markup says that the product is sold. */
    Stream<String> links() {
        Stream<String> own = facts.sources().stream().flatMap(MarkedProduct::links);
        Stream<Thing> variantOffers = variants.stream().flatMap(variant -> variant.first("offers").stream());
        Stream<String> ofParts = Stream.of(offers.stream(), variants.stream(), variantOffers)
                .flatMap(parts -> parts)
                .flatMap(part -> part.text("url").stream());
        return Stream.concat(own, ofParts);
    }

    private static Stream<String> links(Thing product) {
        // An @id such as "#related-1" is a name within the page, and says nothing about where the product is.
        Optional<String> id = product.text("@id").filter(text -> text.contains("/"));
        return Stream.of(product.text("url"), product.textOrInner("mainEntityOfPage", "@id"), id)
                .flatMap(Optional::stream);
    }

    /** Joins two descriptions of one product. The offers are those of the fuller one. */
    MarkedProduct joinedWith(MarkedProduct other) {
        return other.offerCount() > offerCount()
                ? new MarkedProduct(other.facts.then(facts), other.variants, other.offers)
                : new MarkedProduct(facts.then(other.facts), variants, offers);
    }
}
