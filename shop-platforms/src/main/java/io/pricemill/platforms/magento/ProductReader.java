package io.pricemill.platforms.magento;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.Haul;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.storefront.Rounding;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Turns the items of one GraphQL answer into listings, with an offer for each variant of a configurable product. */
final class ProductReader {
    private final String listUrl;

    ProductReader(String listUrl) {
        this.listUrl = listUrl;
    }

    Reading read(Document document) {
        List<JsonEntry> entries;
        try {
            entries = ResultPage.of(document).entries();
        } catch (Unreadable page) {
            return Reading.refused(page.problem());
        }
        var haul = new Haul();
        List<Listing> listings = new ArrayList<>();
        List<Reading.Malformed> malformed = new ArrayList<>();
        for (JsonEntry entry : entries) {
            try {
                listings.add(haul.add(listing(entry)));
            } catch (Unreadable listing) {
                malformed.add(new Reading.Malformed(entry.id(), listing.problem()));
            }
        }
        return new Reading(List.copyOf(listings), List.copyOf(malformed));
    }

    private Listing listing(JsonEntry entry) {
        String sku = entry.id();
        if (sku == null) {
            throw new Unreadable("an item has no SKU: " + ShopText.quote(entry.json()));
        }
        JsonNode product = entry.tree();
        String name = ShopText.title(ShopText.unescaped(product.path("name")));
        if (name == null) {
            throw new Unreadable("the product has no name");
        }
        JsonNode variants = product.path("variants");
        if (variants.isNull()) {
            throw new Unreadable("the shop failed to list the product's variants");
        }
        ListingDraft listing = new ListingDraft(sku);
        if (variants.isEmpty()) {
            listing.read(sku, () -> offer(sku, name, null, product, product));
        }
        for (JsonNode variant : variants) {
            JsonNode item = variant.path("product");
            String id = ShopText.id(item.path("sku"));
            if (id == null) {
                throw new Unreadable("a variant has no SKU");
            }
            listing.read(id, () -> offer(id, name, option(variant), item, product));
        }
        return listing.build();
    }

    private Optional<Offer> offer(String sku, String name, @Nullable String option, JsonNode item, JsonNode product) {
        JsonNode prices = item.at("/price_range/minimum_price");
        String currency = ShopText.of(prices.at("/final_price/currency"));
        BigDecimal regular = Amounts.orNull(() -> Amounts.of(prices.at("/regular_price/value")));
        return Amounts.of(prices.at("/final_price/value"))
                .map(price -> new OfferDraft(sku, name, option, Rounding.asShown(price, currency))
                        .brand(brand(product))
                        .sku(sku)
                        .listPrice(regular == null ? null : Rounding.asShown(regular, currency))
                        .currency(currency)
                        .availability(availability(item))
                        .url(listUrl, relativeUrl(product))
                        .image(listUrl, image(item).or(() -> image(product)).orElse(null))
                        .source("magento-graphql")
                        .build());
    }

    private static String option(JsonNode variant) {
        return variant.path("attributes")
                .valueStream()
                .flatMap(attribute -> Stream.ofNullable(ShopText.unescaped(attribute.path("label"))))
                .collect(Collectors.joining(" / "));
    }

    // Only a saved answer has these attributes: asking for them fails on versions before 2.4.7.
    private static @Nullable String brand(JsonNode product) {
        return product.at("/custom_attributesV2/items")
                .valueStream()
                .filter(attribute -> "manufacturer".equals(ShopText.of(attribute.path("code"))))
                .findFirst()
                .map(attribute -> ShopText.unescaped(attribute.at("/selected_options/0/label")))
                .orElse(null);
    }

    /** A product's page is in the same folder as the API. */
    private static @Nullable String relativeUrl(JsonNode product) {
        String key = ShopText.title(ShopText.of(product.path("url_key")));
        String suffix = Objects.requireNonNullElse(ShopText.of(product.path("url_suffix")), "");
        return key == null ? null : "./" + key + suffix;
    }

    private static Optional<String> image(JsonNode item) {
        return Optional.ofNullable(ShopText.of(item.at("/image/url"))).filter(url -> !url.contains("/placeholder/"));
    }

    private static Availability availability(JsonNode item) {
        return switch (Objects.requireNonNullElse(ShopText.of(item.path("stock_status")), "")) {
            case "IN_STOCK" -> Availability.IN_STOCK;
            case "OUT_OF_STOCK" -> Availability.OUT_OF_STOCK;
            default -> Availability.UNKNOWN;
        };
    }
}
