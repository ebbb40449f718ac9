package io.pricemill.validator.gate;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;

/** The kinds of bad run, each with the rule that must hold it. */
enum Damage {
    EMPTY(Rule.COUNT),
    A_THIRD_LOST(Rule.COUNT),
    /** Two thirds are left, after a run that had five sixths. */
    ERODED(Rule.EROSION),
    RENUMBERED(Rule.IDS),
    OTHER_CURRENCY(Rule.CURRENCY),
    CENTS_AS_UNITS(Rule.PRICES),
    UNITS_AS_CENTS(Rule.PRICES),
    DEARER_REGION(Rule.PRICES),
    CHEAPER_REGION(Rule.PRICES);

    final Rule rule;

    Damage(Rule rule) {
        this.rule = rule;
    }

    List<Listing> done(List<Listing> listings, Ending ending) {
        return switch (this) {
            case EMPTY -> List.of();
            case A_THIRD_LOST, ERODED -> listings.subList(0, listings.size() * 2 / 3);
            case RENUMBERED -> toEach(listings, offer -> offer.withId("new-" + offer.id()));
            case OTHER_CURRENCY -> toEach(listings, offer -> offer.withCurrency("GBP"));
            case CENTS_AS_UNITS -> repriced(listings, price -> price.movePointRight(2));
            case UNITS_AS_CENTS -> repriced(listings, price -> price.movePointLeft(2));
            case DEARER_REGION -> repriced(listings, price -> ending.round(price.doubleValue() * 1.37));
            case CHEAPER_REGION -> repriced(listings, price -> ending.round(price.doubleValue() * 0.74));
        };
    }

    private static List<Listing> repriced(List<Listing> listings, UnaryOperator<BigDecimal> change) {
        return toEach(
                listings,
                offer -> new Offer(
                        offer.id(),
                        offer.title(),
                        null,
                        null,
                        null,
                        change.apply(offer.price()),
                        offer.listPrice() == null ? null : change.apply(offer.listPrice()),
                        offer.currency(),
                        offer.availability(),
                        null,
                        null));
    }

    private static List<Listing> toEach(List<Listing> listings, UnaryOperator<Offer> change) {
        return listings.stream()
                .map(listing -> Listing.of(
                        listing.id(), listing.offers().stream().map(change).toList()))
                .toList();
    }
}
