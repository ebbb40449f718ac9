package io.pricemill.publisher.site.pages;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.WebLinks;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** A product in schema.org's terms, as JSON-LD. */
final class SchemaOrg {
    private static final String VOCABULARY = "https://schema.org";

    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(all -> all.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    record Named(@JsonProperty("@type") String type, String name) {}

    record Sale(
            @JsonProperty("@type") String type,
            String price,
            @Nullable String priceCurrency,
            @Nullable String availability,
            @Nullable String url,
            Named seller) {}

    record Thing(
            @JsonProperty("@context") String context,
            @JsonProperty("@type") String type,
            String name,
            @Nullable Named brand,
            @Nullable String image,
            List<Sale> offers) {}

    private SchemaOrg() {}

    /** Prices are the shops' own. With every {@code <} escaped, no title can end the script element. */
    static String of(ShownProduct shown, List<ShopOffer> offers, Edition edition) {
        Product product = shown.product();
        Optional<String> image =
                shown.image().flatMap(path -> WebLinks.safe(path).or(() -> edition.addressOf(path)));
        List<Sale> sales = offers.stream()
                .filter(held -> held.offer().availability() != Availability.MISSING && !held.unconfirmed())
                .map(held -> sale(held, edition))
                .toList();
        var thing = new Thing(
                VOCABULARY,
                "Product",
                product.title(),
                product.brand().map(brand -> new Named("Brand", brand)).orElse(null),
                image.orElse(null),
                sales);
        return JSON.writeValueAsString(thing).replace("<", "\\u003c");
    }

    private static Sale sale(ShopOffer held, Edition edition) {
        Offer offer = held.offer();
        String availability = switch (offer.availability()) {
            case IN_STOCK -> VOCABULARY + "/InStock";
            case OUT_OF_STOCK -> VOCABULARY + "/OutOfStock";
            case PREORDER -> VOCABULARY + "/PreOrder";
            case UNKNOWN, MISSING -> null;
        };
        boolean stale = offer.availability().canBeBought() && held.isStale(edition.publishedAt());
        return new Sale(
                "Offer",
                offer.price().toPlainString(),
                offer.currency(),
                stale ? null : availability,
                WebLinks.safe(offer.url()).orElse(null),
                new Named("Organization", held.shop()));
    }
}
