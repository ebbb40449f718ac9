package io.pricemill.model.offers;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.money.Exchange;
import io.pricemill.model.money.Rate;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProductTest {
    private static final Instant NOW = Instant.parse("2026-07-25T12:00:00Z");

    @Test
    void missingSoldOutAndStaleOffersAreNeverTheCheapest() {
        assertThat(cheapestOf(
                        offer("missing", "1", "USD", Availability.MISSING, 0),
                        offer("sold-out", "2", "USD", Availability.OUT_OF_STOCK, 0),
                        offer("stale", "3", "USD", Availability.IN_STOCK, 72),
                        offer("almost-stale", "4", "USD", Availability.IN_STOCK, 71),
                        offer("fresh", "5", "USD", Availability.IN_STOCK, 0)))
                .contains("almost-stale");
    }

    @Test
    void amountsInDifferentCurrenciesAreNotCompared() {
        assertThat(cheapestOf(
                        offer("euro", "20", "EUR", Availability.IN_STOCK, 0),
                        offer("unsaid", "1", null, Availability.IN_STOCK, 0),
                        offer("dear", "31000", "KRW", Availability.IN_STOCK, 0),
                        offer("cheap", "30000", "KRW", Availability.IN_STOCK, 0)))
                .contains("cheap");
    }

    @Test
    void onlyOffersWithARateAreComparedInTheSitesCurrency() {
        var exchange = new Exchange("USD", Map.of("KRW", new Rate(new BigDecimal("0.0007"), null, Rate.Source.ECB)));
        ShopOffer noRate = offer("no-rate", "1", "TWD", Availability.IN_STOCK, 0);
        ShopOffer won = offer("won", "30000", "KRW", Availability.IN_STOCK, 0);
        ShopOffer dollars = offer("dollars", "21.01", "USD", Availability.IN_STOCK, 0);
        ShopOffer soldOut = offer("sold-out", "2", "USD", Availability.OUT_OF_STOCK, 0);

        assertThat(new Product("1", List.of(noRate, dollars, won, soldOut)).cheapest(NOW, exchange))
                .contains(won);
        assertThat(new Product("1", List.of(noRate, soldOut)).cheapest(NOW, exchange))
                .contains(noRate);
    }

    @Test
    void aProductThatNobodySellsHasNoLowestPrice() {
        assertThat(cheapestOf(offer("sold-out", "2", "USD", Availability.OUT_OF_STOCK, 0)))
                .isEmpty();
    }

    private static Optional<String> cheapestOf(ShopOffer... offers) {
        return new Product("1", List.of(offers)).cheapest(NOW).map(ShopOffer::shop);
    }

    private static ShopOffer offer(String shop, String price, String currency, Availability stock, int hoursAgo) {
        return new ShopOffer(
                shop,
                "1",
                OfferTest.offer(price, null, currency, stock),
                NOW.minus(Duration.ofHours(hoursAgo)),
                null,
                null);
    }
}
