package io.pricemill.publisher.site.deals;

import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.Drop;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.history.Trends;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what is news about one product. */
final class DealRules {
    private static final Duration DROPS_LAST = Duration.ofDays(14);
    private static final Duration NEWS_LASTS = Duration.ofDays(7);
    private static final BigDecimal SMALLEST_PERCENT = BigDecimal.ONE;

    private final ShownProduct shown;
    private final Trends trends;
    private final Edition edition;

    private DealRules(ShownProduct shown, Trends trends, Edition edition) {
        this.trends = trends;
        this.shown = shown;
        this.edition = edition;
    }

    /** Nothing that happened earlier is a deal. */
    static Instant oldestNewsAt(Instant now) {
        return now.minus(Collections.max(List.of(DROPS_LAST, NEWS_LASTS)));
    }

    /** Any number of each kind. */
    static List<Deal> dealsOf(ShownProduct shown, Trends trends, Edition edition) {
        var rules = new DealRules(shown, trends, edition);
        List<Deal> deals = new ArrayList<>();
        for (Trends.Trend trend : trends.offers()) {
            rules.buyable(trend.offer()).ifPresent(offer -> {
                rules.drop(offer, trend).ifPresent(deals::add);
                rules.news(Deal.Kind.RESTOCK, trend.restockedAt(), offer).ifPresent(deals::add);
                rules.news(Deal.Kind.ARRIVAL, trend.arrivedAt(), offer).ifPresent(deals::add);
            });
        }
        return deals;
    }

    private Optional<ShopOffer> buyable(OfferName name) {
        return shown.product().offers().stream()
                .filter(offer -> offer.name().equals(name) && offer.canBeCheapest(edition.publishedAt()))
                .findFirst();
    }

    private Optional<Deal> drop(ShopOffer offer, Trends.Trend trend) {
        return Optional.ofNullable(trend.drop())
                .filter(drop -> isWithin(DROPS_LAST, drop.at()))
                .filter(drop ->
                        drop.kind() == Drop.Kind.RAISED_FIRST || drop.percent().compareTo(SMALLEST_PERCENT) >= 0)
                .map(drop -> {
                    boolean recordLow = trend.recordLow() && !wasEverCheaper(offer);
                    return deal(kindOf(drop), drop.at(), offer, PriceCut.of(drop), recordLow);
                });
    }

    private Optional<Deal> news(Deal.Kind kind, @Nullable Instant happened, ShopOffer offer) {
        return Optional.ofNullable(happened)
                .filter(at -> isWithin(NEWS_LASTS, at))
                .map(at -> deal(kind, at, offer, null, false));
    }

    private boolean isWithin(Duration period, Instant at) {
        return at.plus(period).isAfter(edition.publishedAt());
    }

    private boolean isCheapest(ShopOffer offer) {
        return shown.product().offers().stream()
                .filter(other -> other.canBeCheapest(edition.publishedAt()))
                .noneMatch(other -> undercuts(
                        other.shop(), other.offer().price(), other.offer().currency(), offer));
    }

    private boolean wasEverCheaper(ShopOffer offer) {
        return trends.lows().stream()
                .anyMatch(lowest -> undercuts(lowest.shop(), lowest.price(), lowest.currency(), offer));
    }

    /** Prices in one currency need no rate to be compared. Those with no currency compare only within their shop. */
    private boolean undercuts(String shop, BigDecimal price, @Nullable String currency, ShopOffer offer) {
        if (Objects.equals(currency, offer.offer().currency())) {
            return (currency != null || shop.equals(offer.shop()))
                    && price.compareTo(offer.offer().price()) < 0;
        }
        Exchange exchange = edition.exchange();
        return exchange.convert(price, currency)
                .flatMap(converted -> offer.priceIn(exchange).map(own -> converted.compareTo(own) < 0))
                .orElse(false);
    }

    private Deal deal(Deal.Kind kind, Instant at, ShopOffer offer, @Nullable PriceCut drop, boolean recordLow) {
        Product product = shown.product();
        return new Deal(
                kind,
                at,
                product.id(),
                product.title(),
                product.brand().orElse(null),
                shown.image().orElse(null),
                offer.shop(),
                offer.offer().price().toPlainString(),
                offer.offer().currency(),
                drop,
                recordLow,
                isCheapest(offer));
    }

    private static Deal.Kind kindOf(Drop drop) {
        return switch (drop.kind()) {
            case REAL -> Deal.Kind.DROP;
            case SHORT_HISTORY -> Deal.Kind.SHORT_HISTORY;
            case RAISED_FIRST -> Deal.Kind.RAISED_FIRST;
        };
    }
}
