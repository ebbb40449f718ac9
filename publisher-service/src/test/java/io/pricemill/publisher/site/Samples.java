package io.pricemill.publisher.site;

import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Made-up products. */
final class Samples {
    private Samples() {}

    static SiteSettings settings(String title, @Nullable URI url) {
        return new SiteSettings(title, url, "en", null, null, Duration.ZERO);
    }

    static Product product(String id, @Nullable String brand, String title, Sale... sales) {
        return new Product(
                id, Arrays.stream(sales).map(sale -> sale.of(id, brand, title)).toList());
    }

    /** In stock, in dollars, and seen just now. */
    static Sale at(String shop, String price) {
        return new Sale(shop, price);
    }

    static final class Sale {
        private final String shop;
        private final BigDecimal price;
        private @Nullable BigDecimal listPrice;
        private @Nullable String currency = "USD";
        private Availability availability = Availability.IN_STOCK;
        private Instant seenAt = Instant.now();
        private String url;
        private @Nullable Size size;
        private @Nullable String family;

        private Sale(String shop, String price) {
            this.shop = shop;
            this.price = new BigDecimal(price);
            this.url = "https://" + shop + ".example/item";
        }

        Sale was(String amount) {
            listPrice = new BigDecimal(amount);
            return this;
        }

        Sale in(@Nullable String code) {
            currency = code;
            return this;
        }

        Sale being(Availability state) {
            availability = state;
            return this;
        }

        Sale seen(Instant time) {
            seenAt = time;
            return this;
        }

        Sale holding(int millilitres) {
            size = new Size(millilitres + " ml", BigDecimal.valueOf(millilitres), "ml");
            return this;
        }

        Sale inFamily(String id) {
            family = id;
            return this;
        }

        Sale linking(String address) {
            url = address;
            return this;
        }

        private ShopOffer of(String product, @Nullable String brand, String title) {
            var offer = new Offer(
                    shop + "-" + product,
                    title,
                    brand,
                    null,
                    null,
                    price,
                    listPrice,
                    currency,
                    availability,
                    url,
                    url + ".jpg");
            return new ShopOffer(shop, product, offer, seenAt, size, family);
        }
    }
}
