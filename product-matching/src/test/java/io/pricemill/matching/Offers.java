package io.pricemill.matching;

import static java.util.stream.Collectors.joining;

import io.pricemill.model.products.OfferName;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;

/** Offers for tests. Each is named {@code shop:id}, and has only what is given. */
public final class Offers {
    private Offers() {}

    public static OfferName key(String name) {
        return new OfferName(name.substring(0, name.indexOf(':')), name.substring(name.indexOf(':') + 1));
    }

    public static Item offer(String name, String title) {
        return new Item(key(name), title, null, null, null, null, null, null);
    }

    public static Item priced(String name, String title, String price) {
        return new Item(key(name), title, null, null, null, new BigDecimal(price), "USD", null);
    }

    public static Item withBarcode(String name, String title, String gtin) {
        return new Item(key(name), title, null, null, gtin, null, null, null);
    }

    public static Item withPart(String name, String title, String brand, String mpn) {
        return new Item(key(name), title, brand, mpn, null, null, null, null);
    }

    public static Matcher holding(Item... offers) {
        var matcher = new Matcher(List.of());
        matcher.put(List.of(offers));
        return matcher;
    }

    /** Each group as its offers' names, such as {@code a:1 b:1}. */
    public static List<String> groups(Grouping grouping) {
        return grouping.groups().stream()
                .map(group -> group.offers().stream().map(OfferName::toString).collect(joining(" ")))
                .toList();
    }

    public static List<String> groupsOf(Item... offers) {
        return groups(holding(offers).matchAll(Corrections.NONE));
    }

    public static Settled settled(Grouping grouping) {
        return offers -> grouping.groups().stream()
                .map(Grouping.Group::offers)
                .filter(product -> !Collections.disjoint(product, offers))
                .toList();
    }
}
