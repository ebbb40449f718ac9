package io.pricemill.publisher.site.bulk;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.offers.UnitPrice;
import io.pricemill.publisher.site.content.WebLinks;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Public format: an offer in a shard. Amounts are strings, so that no reader takes them for floats. */
record PublishedOffer(
        String shop,
        String id,
        String title,
        String price,
        @Nullable String listPrice,
        @Nullable String currency,
        Availability availability,
        @Nullable String url,
        @Nullable String image,
        Instant seenAt,
        @Nullable String size,
        @Nullable String unitPrice,
        @Nullable String unit,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean unconfirmed) {

    static PublishedOffer of(ShopOffer held, Product product) {
        Offer offer = held.offer();
        BigDecimal listPrice = offer.listPrice();
        Size size = held.size();
        Optional<UnitPrice> unitPrice = product.unitPriceOf(held);
        return new PublishedOffer(
                held.shop(),
                offer.id(),
                offer.title(),
                offer.price().toPlainString(),
                listPrice == null ? null : listPrice.toPlainString(),
                offer.currency(),
                offer.availability(),
                WebLinks.safe(offer.url()).orElse(null),
                WebLinks.safe(offer.image()).orElse(null),
                held.seenAt(),
                size == null ? null : size.label(),
                unitPrice.map(each -> each.amount().toPlainString()).orElse(null),
                unitPrice.map(UnitPrice::per).orElse(null),
                held.unconfirmed());
    }
}
