package io.pricemill.publisher.site;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.history.ProductHistory;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Made-up products. */
public final class Samples {
    public static final Instant NOW = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    static final int SHOPS_KNOWN_FOR_DAYS = 90;

    private Samples() {}

    public static ShownProduct product(long id, String brand, String title, Sale... sales) {
        List<ShopOffer> offers = new ArrayList<>();
        Map<OfferName, OfferHistory> histories = new LinkedHashMap<>();
        for (Sale sale : sales) {
            ShopOffer offer = sale.offer(id, brand, title);
            histories.put(offer.name(), sale.history(offer));
            if (!sale.left) {
                offers.add(offer);
            }
        }
        return new ShownProduct(new Product(Long.toString(id), offers), new ProductHistory.Points(0, histories), null);
    }

    /** In stock, in dollars, seen just now, and unchanged since its shop was first read. */
    public static Sale at(String shop, String price) {
        return new Sale(shop, price);
    }

    static Instant daysAgo(int days) {
        return NOW.minus(Duration.ofDays(days));
    }

    public static final class Sale {
        private final String shop;
        private final BigDecimal price;
        private final List<Earlier> earlier = new ArrayList<>();
        private BigDecimal listPrice;
        private String currency = "USD";
        private Availability availability = Availability.IN_STOCK;
        private Instant since = daysAgo(SHOPS_KNOWN_FOR_DAYS);
        private Instant seenAt = NOW;
        private String title;
        private String url;
        private String image;
        private Size size;
        private String family;
        private boolean left;
        private boolean wild;
        private Instant confirmedAt;

        private record Earlier(Instant at, BigDecimal price, Availability availability) {}

        private Sale(String shop, String price) {
            this.shop = shop;
            this.price = new BigDecimal(price);
            this.url = "https://" + shop + ".example/item";
        }

        Sale was(String amount) {
            listPrice = new BigDecimal(amount);
            return this;
        }

        Sale in(String code) {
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

        Sale since(int days) {
            since = daysAgo(days);
            return this;
        }

        /** Oldest first. */
        Sale earlier(int days, String amount) {
            return earlier(days, amount, Availability.IN_STOCK);
        }

        Sale earlier(int days, String amount, Availability state) {
            earlier.add(new Earlier(daysAgo(days), new BigDecimal(amount), state));
            return this;
        }

        /** Null if it has had no second sighting. */
        Sale wild(Instant secondSighting) {
            wild = true;
            confirmedAt = secondSighting;
            return this;
        }

        Sale leftTheCatalogue() {
            left = true;
            return being(Availability.MISSING);
        }

        Sale holding(int millilitres) {
            size = new Size(millilitres + " ml", BigDecimal.valueOf(millilitres), "ml");
            return this;
        }

        Sale inFamily(String id) {
            family = id;
            return this;
        }

        Sale titled(String own) {
            title = own;
            return this;
        }

        Sale linking(String address) {
            url = address;
            return this;
        }

        Sale pictured(String address) {
            image = address;
            return this;
        }

        private ShopOffer offer(long product, String brand, String usualTitle) {
            String name = title == null ? usualTitle : title;
            var offer = new Offer(
                    shop + "-" + product,
                    name,
                    brand,
                    null,
                    null,
                    price,
                    listPrice,
                    currency,
                    availability,
                    url,
                    image);
            return new ShopOffer(
                    shop, Long.toString(product), offer, seenAt, size, family, wild && confirmedAt == null);
        }

        private OfferHistory history(ShopOffer held) {
            Offer offer = held.offer();
            return new OfferHistory(Stream.concat(
                            earlier.stream(), Stream.of(new Earlier(since, offer.price(), availability)))
                    .map(step -> new PricePoint(
                            shop,
                            offer.id(),
                            step.at(),
                            step.price().setScale(offer.price().scale()),
                            null,
                            currency,
                            step.availability()))
                    .map(point -> wild && point.at().equals(since) ? point.asWild(confirmedAt) : point)
                    .toList());
        }
    }
}
