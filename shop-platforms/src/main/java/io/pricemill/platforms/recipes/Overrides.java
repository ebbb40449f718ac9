package io.pricemill.platforms.recipes;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.ShopText;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a recipe's facts over the offers that a platform read. */
final class Overrides {
    private static final String OPTION_SEPARATOR = " – ";

    private Overrides() {}

    /** What the facts of a whole listing say about one of its offers. They never make its variants alike. */
    static Facts shareOf(Facts ofListing, Offer offer, Listing listing) {
        if (listing.offers().size() + listing.unreadOffers().size() == 1) {
            return ofListing;
        }
        Facts share = ofListing.withoutCodes().withUrl(null);
        if (!listing.offers().stream().allMatch(other -> other.price().compareTo(offer.price()) == 0)) {
            share = share.withoutAmounts();
        }
        // That some variant can be bought does not bring back one that is sold out.
        if (offer.availability() == Availability.OUT_OF_STOCK) {
            share = share.withAvailability(Availability.UNKNOWN);
        }
        String name = share.title();
        return name == null ? share : share.withTitle(ShopText.title(name, option(offer)));
    }

    static Offer apply(Facts facts, Offer offer) {
        String id = Objects.requireNonNullElse(facts.codes().id(), offer.id());
        String source = facts.price() == null ? offer.source() : Recipe.PLATFORM;
        return facts.over(Facts.of(offer)).offer(id, source).orElse(offer);
    }

    static Listing withOffers(Listing listing, UnaryOperator<Offer> change) {
        List<Offer> offers = listing.offers().stream().map(change).toList();
        return new Listing(listing.id(), offers, listing.unreadOffers(), listing.standIn());
    }

    /** The currency that settles an amount: the platform's, else the configured one. */
    static @Nullable String currencyHint(Listing listing, Page page) {
        return listing.offers().stream()
                .flatMap(offer -> Stream.ofNullable(offer.currency()))
                .findFirst()
                .orElse(page.currency());
    }

    /** The title without its option. */
    static String name(Offer variant) {
        int separator = variant.title().lastIndexOf(OPTION_SEPARATOR);
        return separator < 0 ? variant.title() : variant.title().substring(0, separator);
    }

    private static String option(Offer variant) {
        int separator = variant.title().lastIndexOf(OPTION_SEPARATOR);
        return separator < 0 ? variant.title() : variant.title().substring(separator + OPTION_SEPARATOR.length());
    }
}
