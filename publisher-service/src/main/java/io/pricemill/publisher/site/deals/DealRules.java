package io.pricemill.publisher.site.deals;

import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.trends.Drop;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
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
    private final Edition edition;

    private DealRules(ShownProduct shown, Edition edition) {
        this.shown = shown;
        this.edition = edition;
    }

    /** Any number of each kind. */
    static List<Deal> dealsOf(ShownProduct shown, Edition edition) {
        var rules = new DealRules(shown, edition);
        List<Deal> deals = new ArrayList<>();
        for (ShopOffer offer : shown.product().offers()) {
            OfferHistory history = shown.histories().get(offer.name());
            if (history != null && offer.canBeCheapest(edition.publishedAt())) {
                rules.drop(offer, history).ifPresent(deals::add);
                rules.restock(offer, history).ifPresent(deals::add);
                rules.arrival(offer, history).ifPresent(deals::add);
            }
        }
        return deals;
    }

    private Optional<Deal> drop(ShopOffer offer, OfferHistory history) {
        return history.drop()
                .filter(drop -> isWithin(DROPS_LAST, drop.at()))
                .filter(drop ->
                        drop.kind() == Drop.Kind.RAISED_FIRST || drop.percent().compareTo(SMALLEST_PERCENT) >= 0)
                .map(drop -> {
                    boolean recordLow =
                            drop.kind() == Drop.Kind.REAL && history.isRecordLow() && !wasEverCheaper(offer);
                    return deal(kindOf(drop), drop.at(), offer, PriceCut.of(drop), recordLow);
                });
    }

    private Optional<Deal> restock(ShopOffer offer, OfferHistory history) {
        return history.restockedAt()
                .filter(at -> isWithin(NEWS_LASTS, at))
                .map(at -> deal(Deal.Kind.RESTOCK, at, offer, null, false));
    }

    /** The first sighting of a product anywhere, unless that was only the first look at its shop. */
    private Optional<Deal> arrival(ShopOffer offer, OfferHistory history) {
        Instant at = history.firstSeen();
        Instant shopKnownSince = edition.shopOf(offer).firstSuccess();
        boolean isNew = isWithin(NEWS_LASTS, at)
                && shopKnownSince != null
                && at.isAfter(shopKnownSince)
                && shown.histories().values().stream()
                        .noneMatch(other -> other.firstSeen().isBefore(at));
        return isNew ? Optional.of(deal(Deal.Kind.ARRIVAL, at, offer, null, false)) : Optional.empty();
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
        return shown.histories().values().stream()
                .flatMap(history -> history.lowest().stream())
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
