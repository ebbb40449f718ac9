package io.pricemill.platforms.markup;

import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.money.WrittenPrice;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The prices of one schema.org offer. Those of an aggregate around it are not its own, but the currency is. */
record MarkedPrice(Facts offer, @Nullable String pageCurrency) {
    private static final Set<String> CURRENT = Set.of("", "saleprice");
    private static final Set<String> REGULAR = Set.of("regularprice");
    private static final Set<String> FORMER = Set.of("strikethroughprice", "listprice", "regularprice");
    private static final Set<String> CHARGES = Set.of("deliverychargespecification", "paymentchargespecification");
    private static final Set<String> PIECES = Set.of("C62", "H87", "EA");
    private static final List<String> CONDITIONS =
            List.of("validForMemberTier", "billingDuration", "priceComponentType");

    /** Throws {@link Unreadable} where a price is stated but cannot be understood. */
    Optional<BigDecimal> current() {
        return holder().flatMap(this::amount);
    }

    /** The current price, such that 54.5 equals 54.50; empty if it cannot be read. */
    Optional<BigDecimal> comparable() {
        return Optional.ofNullable(Amounts.orNull(this::current)).map(BigDecimal::stripTrailingZeros);
    }

    @Nullable
    BigDecimal former() {
        return Amounts.orNull(() -> specifications(FORMER).findFirst().flatMap(this::amount));
    }

    Optional<String> currency() {
        List<Thing> nearest =
                Stream.concat(holder().stream(), offer.sources().stream()).toList();
        return new Facts(nearest)
                .then(new Facts(specifications(CURRENT).toList()))
                .first(source -> source.text("priceCurrency")
                        .or(() -> source.text("currency"))
                        .flatMap(this::code))
                .or(() -> holder().flatMap(MarkedPrice::value)
                        .flatMap(Thing::text)
                        .flatMap(this::code));
    }

    private Optional<String> code(String text) {
        return Optional.ofNullable(ShopText.currency(text)).or(() -> PriceText.currency(text, pageCurrency));
    }

    private Optional<Thing> holder() {
        return Stream.of(Stream.of(node()), specifications(CURRENT), specifications(REGULAR))
                .flatMap(holders -> holders)
                .filter(holder -> value(holder).isPresent())
                .findFirst();
    }

    /** Leaves out what is not the price of one item to anyone: charges, instalments, unit and members' prices. */
    private Stream<Thing> specifications(Set<String> priceTypes) {
        return node().all("priceSpecification").stream()
                .filter(stated -> priceTypes.contains(stated.term("priceType").orElse("")))
                .filter(stated -> !stated.isA(CHARGES))
                .filter(stated -> stated.all("referenceQuantity").stream().allMatch(MarkedPrice::isOnePiece))
                .filter(stated ->
                        CONDITIONS.stream().allMatch(key -> stated.first(key).isEmpty()));
    }

    private static boolean isOnePiece(Thing quantity) {
        return quantity.text("value").filter("1"::equals).isPresent()
                && quantity.text("unitCode")
                        .or(() -> quantity.text("unitText"))
                        .filter(unit -> !PIECES.contains(unit))
                        .isEmpty();
    }

    private Optional<BigDecimal> amount(Thing holder) {
        Optional<Thing> value = value(holder);
        if (value.filter(Thing::isNode).isPresent()) {
            throw new Unreadable("the price is neither a number nor text");
        }
        return value.flatMap(stated -> stated.literal().isString()
                ? WrittenPrice.parse(stated.text().orElse(""), currency().orElse(pageCurrency))
                : Amounts.of(stated.literal()));
    }

    private static Optional<Thing> value(Thing holder) {
        return (holder.isA(Set.of("offer"))
                        ? Stream.of("price", "lowPrice", "minPrice")
                        : Stream.of("lowPrice", "price", "minPrice"))
                .flatMap(key -> holder.first(key).stream())
                .filter(value -> !value.literal().isString() || value.text().isPresent())
                .findFirst();
    }

    private Thing node() {
        return offer.sources().get(0);
    }
}
