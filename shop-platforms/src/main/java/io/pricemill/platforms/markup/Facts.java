package io.pricemill.platforms.markup;

import io.pricemill.model.offers.Availability;
import io.pricemill.platforms.reading.ShopText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Nodes that describe the same item. The first that states a fact decides it. */
record Facts(List<Thing> sources) {
    // An SKU becomes an offer's id, so one that a template gives to every product would merge them all.
    private static final Set<String> PLACEHOLDERS = Set.of("-", "0", "n/a", "na", "none", "null", "undefined");
    private static final List<String> GTIN_KEYS = List.of("gtin13", "gtin12", "gtin14", "gtin8", "gtin");
    private static final int SHORT_GTIN_LENGTH = 8;
    private static final int UPC_LENGTH = 12;

    Facts then(Facts others) {
        return new Facts(
                Stream.concat(sources.stream(), others.sources.stream()).toList());
    }

    <T> Optional<T> first(Function<Thing, Optional<T>> fact) {
        for (Thing source : sources) {
            Optional<T> stated = fact.apply(source);
            if (stated.isPresent()) {
                return stated;
            }
        }
        return Optional.empty();
    }

    Optional<String> name() {
        return first(source -> source.text("name").map(ShopText::title));
    }

    Optional<String> brand() {
        return first(source -> source.textOrInner("brand", "name"));
    }

    Optional<String> url() {
        return first(source -> source.text("url"));
    }

    Optional<String> image() {
        return first(source -> source.textOrInner("image", "contentUrl", "url"));
    }

    Optional<String> sku() {
        return code("sku");
    }

    Optional<String> mpn() {
        return code("mpn");
    }

    Optional<String> productId() {
        return code("productID");
    }

    Optional<String> gtin() {
        return first(source ->
                GTIN_KEYS.stream().flatMap(key -> gtin(source, key).stream()).findFirst());
    }

    Availability availability() {
        return switch (first(offer -> offer.term("availability")).orElse("")) {
            case "instock", "limitedavailability", "onlineonly", "instoreonly", "available", "availablefororder" ->
                Availability.IN_STOCK;
            case "outofstock", "outstock", "oos", "soldout", "discontinued", "reserved", "unavailable" ->
                Availability.OUT_OF_STOCK;
            case "preorder", "presale", "backorder", "madetoorder" -> Availability.PREORDER;
            default -> Availability.UNKNOWN;
        };
    }

    /** The values that set a variant apart, such as its colour and size. */
    List<String> options() {
        return Stream.of("color", "size", "material", "pattern")
                .flatMap(key -> first(source -> source.textOrInner(key, "name")).map(ShopText::label).stream())
                .toList();
    }

    private Optional<String> code(String key) {
        return first(source -> source.text(key)
                .map(ShopText::id)
                .filter(code -> !PLACEHOLDERS.contains(code.toLowerCase(Locale.ROOT))));
    }

    private static Optional<String> gtin(Thing source, String key) {
        return source.first(key)
                .flatMap(value -> value.text()
                        .filter(code -> !PLACEHOLDERS.contains(code.toLowerCase(Locale.ROOT)))
                        .map(code -> value.literal().isIntegralNumber() ? withLeadingZeros(code, key) : code));
    }

    // Written as a JSON number, a barcode has lost them.
    private static String withLeadingZeros(String digits, String key) {
        String statedLength = key.substring("gtin".length());
        int nearestLength = digits.length() <= SHORT_GTIN_LENGTH ? SHORT_GTIN_LENGTH : UPC_LENGTH;
        int length = statedLength.isEmpty() ? nearestLength : Integer.parseInt(statedLength);
        return "0".repeat(Math.max(0, length - digits.length())) + digits;
    }
}
