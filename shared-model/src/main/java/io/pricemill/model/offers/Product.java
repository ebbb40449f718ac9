package io.pricemill.model.offers;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.pricemill.model.money.Exchange;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A group of offers for the same thing; never empty. The first offer gives the title. */
public record Product(String id, List<ShopOffer> offers) {

    public String title() {
        return offers.get(0).offer().title();
    }

    public Optional<String> brand() {
        for (ShopOffer each : offers) {
            if (each.offer().brand() != null) {
                return Optional.of(each.offer().brand());
            }
        }
        return Optional.empty();
    }

    public Optional<String> family() {
        return Optional.ofNullable(offers.get(0).family());
    }

    public Optional<Size> size() {
        List<Size> stated = new ArrayList<>();
        for (ShopOffer each : offers) {
            if (each.size() != null) {
                stated.add(each.size());
            }
        }
        return Size.commonest(stated);
    }

    /** An offer whose title states no size has its product's. */
    public Optional<UnitPrice> unitPriceOf(ShopOffer member) {
        return member.size() != null
                ? member.unitPrice()
                : UnitPrice.of(member.offer().price(), size().orElse(null));
    }

    public long shops() {
        return offers.stream().map(ShopOffer::shop).distinct().count();
    }

    /**
     * The cheapest offer that can be bought. Amounts in different currencies are never compared: only the currency of
     * most of those offers takes part, and on a tie the first in the alphabet.
     */
    public Optional<ShopOffer> cheapest(Instant now) {
        List<ShopOffer> buyable =
                offers.stream().filter(offer -> offer.canBeCheapest(now)).toList();
        Map<String, Long> votes = buyable.stream().collect(groupingBy(ShopOffer::unitOfPrice, counting()));
        return buyable.stream()
                .min(Comparator.comparing((ShopOffer offer) -> -votes.getOrDefault(offer.unitOfPrice(), 0L))
                        .thenComparing(ShopOffer::unitOfPrice)
                        .thenComparing(offer -> offer.offer().price()));
    }

    /** The cheapest in the site's currency. Only if no offer that can be bought has a rate, as {@link #cheapest(Instant)}. */
    public Optional<ShopOffer> cheapest(Instant now, Exchange exchange) {
        return offers.stream()
                .filter(offer ->
                        offer.canBeCheapest(now) && offer.priceIn(exchange).isPresent())
                .min(Comparator.comparing(
                        (ShopOffer offer) -> offer.priceIn(exchange).orElseThrow()))
                .or(() -> cheapest(now));
    }
}
