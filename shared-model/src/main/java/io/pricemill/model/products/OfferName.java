package io.pricemill.model.products;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Names an offer, as {@code SHOP:ID}. */
public record OfferName(String shop, String id) implements Comparable<OfferName> {

    /** A shop's id holds no colon, so any after the first belongs to the offer's id. */
    public static Optional<OfferName> parse(String text) {
        int colon = text.indexOf(':');
        return colon < 1 || colon == text.length() - 1
                ? Optional.empty()
                : Optional.of(new OfferName(text.substring(0, colon), text.substring(colon + 1)));
    }

    public static Map<String, List<String>> idsByShop(Collection<OfferName> offers) {
        return offers.stream().collect(groupingBy(OfferName::shop, mapping(OfferName::id, toList())));
    }

    @Override
    public int compareTo(OfferName other) {
        int byShop = shop.compareTo(other.shop);
        return byShop != 0 ? byShop : id.compareTo(other.id);
    }

    @Override
    public String toString() {
        return shop + ":" + id;
    }
}
