package io.pricemill.model.offers;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.money.Exchange;
import io.pricemill.model.products.OfferName;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An offer as the catalogue holds it.
 *
 * @param size what its own title states
 * @param family shared by the other sizes of its product; null if there are none
 * @param unconfirmed whether its price is wild, and waits for a second sighting
 */
public record ShopOffer(
        String shop,
        String product,
        Offer offer,
        Instant seenAt,
        @Nullable Size size,
        @Nullable String family,
        boolean unconfirmed) {
    public static final Duration STALE_AFTER = Duration.ofDays(3);

    /** An offer whose price is not in doubt. */
    public ShopOffer(
            String shop, String product, Offer offer, Instant seenAt, @Nullable Size size, @Nullable String family) {
        this(shop, product, offer, seenAt, size, family, false);
    }

    public OfferName name() {
        return new OfferName(shop, offer.id());
    }

    public Optional<UnitPrice> unitPrice() {
        return UnitPrice.of(offer.price(), size);
    }

    /** Its price in the site's currency, if there is a rate. */
    public Optional<BigDecimal> priceIn(Exchange exchange) {
        return exchange.convert(offer.price(), offer.currency());
    }

    /** A price with no currency compares only within its own shop. The tilde sorts after every currency code. */
    public String unitOfPrice() {
        return requireNonNullElse(offer.currency(), "~" + shop);
    }

    /** Missing, sold-out, stale and unconfirmed offers are never shown as the cheapest. */
    public boolean canBeCheapest(Instant now) {
        return offer.availability().canBeBought() && !isStale(now) && !unconfirmed;
    }

    public boolean isStale(Instant now) {
        return !now.isBefore(seenAt.plus(STALE_AFTER));
    }
}
