package io.pricemill.publisher.site.deals;

import io.pricemill.model.trends.Drop;
import java.math.BigDecimal;
import java.time.Instant;

/**
 * Public format: a fall in price, in the offer's own currency.
 *
 * @param reference the lowest price of the 30 days before
 * @param percent the saving on that; not positive if the price was raised first
 */
public record PriceCut(Drop.Kind kind, Instant at, String previous, String reference, BigDecimal percent) {

    public static PriceCut of(Drop drop) {
        return new PriceCut(
                drop.kind(),
                drop.at(),
                drop.previous().toPlainString(),
                drop.reference().toPlainString(),
                drop.percent());
    }
}
