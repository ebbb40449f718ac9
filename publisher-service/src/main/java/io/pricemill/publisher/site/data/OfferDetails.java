package io.pricemill.publisher.site.data;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.UnitPrice;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.WebLinks;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Public format: an offer on the product page.
 *
 * @param seenAt null if it was seen in its shop's last run
 * @param unconfirmed written only while a wild price waits for its second sighting
 */
record OfferDetails(
        String shop,
        String id,
        String title,
        String price,
        @Nullable String listPrice,
        @Nullable String currency,
        Availability availability,
        @Nullable String url,
        @Nullable Instant seenAt,
        @Nullable String unitPrice,
        @Nullable String unit,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean unconfirmed) {

    static OfferDetails of(ShopOffer held, Product product, Edition edition) {
        Offer offer = held.offer();
        Optional<UnitPrice> unitPrice = product.unitPriceOf(held);
        return new OfferDetails(
                held.shop(),
                offer.id(),
                offer.title(),
                offer.price().toPlainString(),
                Optional.ofNullable(offer.listPrice())
                        .map(BigDecimal::toPlainString)
                        .orElse(null),
                offer.currency(),
                offer.availability(),
                WebLinks.safe(offer.url()).orElse(null),
                edition.earlierSighting(held).orElse(null),
                unitPrice.map(each -> each.amount().toPlainString()).orElse(null),
                unitPrice.map(UnitPrice::per).orElse(null),
                held.unconfirmed());
    }
}
