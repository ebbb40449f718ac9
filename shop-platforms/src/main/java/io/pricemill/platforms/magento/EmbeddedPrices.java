package io.pricemill.platforms.magento;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.storefront.ProductPage;
import io.pricemill.platforms.storefront.Rounding;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;

/** What the page of the product with this id says for its scripts: its variants' prices, or its own. */
record EmbeddedPrices(String id, ProductPage page) {
    private static final String SOURCE = "magento-state";

    Listing variants(JsonNode options) {
        String name = page.name();
        ListingDraft listing = new ListingDraft(id);
        for (String key : options.path("optionPrices").propertyNames()) {
            listing.read(ShopText.id(id + "-" + key), () -> variant(key, name, options));
        }
        return listing.build();
    }

    Optional<Listing> priceBox() {
        String box = ".price-box[data-product-id=" + id + "] ";
        Element paid = page.html().selectFirst(box + "[data-price-type=finalPrice][data-price-amount]");
        if (paid == null || page.marksUpVariants()) {
            return Optional.empty();
        }
        String former = page.attribute(box + "[data-price-type=oldPrice]", "data-price-amount");
        Optional<Offer> offer = Amounts.plain(paid.attr("data-price-amount").strip())
                .map(price -> page.draft(id, page.name(), null, shown(price))
                        .sku(page.common()
                                .map(Offer::sku)
                                .orElseGet(() -> page.attribute("#product_addtocart_form", "data-product-sku")))
                        .gtin(page.common().map(Offer::gtin).orElse(null))
                        .mpn(page.common().map(Offer::mpn).orElse(null))
                        .listPrice(
                                former == null
                                        ? null
                                        : Amounts.orNull(
                                                () -> Amounts.plain(former).map(this::shown)))
                        .availability(availability())
                        .source(SOURCE)
                        .build());
        // A box of 0 is one that a script fills in later.
        return offer.isEmpty() && page.common().isPresent()
                ? Optional.empty()
                : Optional.of(Listing.of(id, offer.stream().toList()));
    }

    private Optional<Offer> variant(String key, String name, JsonNode options) {
        JsonNode prices = options.path("optionPrices").path(key);
        JsonNode salable = options.path("salable");
        boolean soldOut = !salable.isEmpty()
                && salable.valueStream().flatMap(JsonNode::valueStream).noneMatch(keys -> holds(keys, key));
        return Amounts.of(prices.at("/finalPrice/amount"))
                .map(price -> page.draft(id + "-" + key, name, option(key, options), shown(price))
                        .sku(ShopText.of(options.path("sku").path(key)))
                        .listPrice(Amounts.orNull(
                                () -> Amounts.of(prices.at("/oldPrice/amount")).map(this::shown)))
                        .availability(soldOut ? Availability.OUT_OF_STOCK : availability())
                        .source(SOURCE)
                        .build());
    }

    private static String option(String key, JsonNode options) {
        JsonNode chosen = options.path("index").path(key);
        return options.path("attributes")
                .propertyStream()
                .flatMap(attribute -> attribute
                        .getValue()
                        .path("options")
                        .valueStream()
                        .filter(option -> holds(option.path("products"), key)
                                || option.path("id").equals(chosen.get(attribute.getKey()))))
                .flatMap(option -> Stream.ofNullable(ShopText.unescaped(option.path("label"))))
                .collect(Collectors.joining(" / "));
    }

    private static boolean holds(JsonNode keys, String key) {
        return keys.valueStream().anyMatch(listed -> key.equals(ShopText.of(listed)));
    }

    private Availability availability() {
        Element stock = page.html().selectFirst(".product-info-stock-sku .stock:is(.available, .unavailable)");
        if (stock == null) {
            return page.common().map(Offer::availability).orElse(Availability.UNKNOWN);
        }
        return stock.hasClass("available") ? Availability.IN_STOCK : Availability.OUT_OF_STOCK;
    }

    private BigDecimal shown(BigDecimal amount) {
        return Rounding.asShown(amount, page.currency());
    }
}
