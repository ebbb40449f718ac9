package io.pricemill.platforms.markup;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Reading.Malformed;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes a page's offers from the first source that has any. */
final class SourceChoice {
    private static final Set<String> AGGREGATE = Set.of("aggregateoffer");

    private final HtmlPage page;
    private final Sources sources;
    private final List<MarkedProduct> described = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    SourceChoice(HtmlPage page, Sources sources) {
        this.page = page;
        this.sources = sources;
    }

    Reading read() {
        for (Source source : Source.values()) {
            Optional<Listing> listing = listing(source);
            if (listing.isPresent()) {
                Listing fullest =
                        source.compareTo(Source.PLATFORM_STATE) < 0 ? withAllVariants(listing.get()) : listing.get();
                return reading(new CrossCheck(page, sources, described).apply(fullest, source));
            }
        }
        if (sources.visible().isList() && described.isEmpty() && !sources.hasBrokenProduct()) {
            return Reading.NOTHING;
        }
        if (!problems.isEmpty()) {
            return new Reading(List.of(), List.of(new Malformed(page.listingId(), problems.get(0))));
        }
        boolean unpriced = !described.isEmpty() || sources.visible().availability() == Availability.OUT_OF_STOCK;
        return unpriced ? reading(Listing.of(page.listingId(), List.of())) : Reading.NOTHING;
    }

    private Optional<Listing> listing(Source source) {
        try {
            List<MarkedProduct> products = sources.products(source).stream()
                    .filter(product -> !isCategory(product))
                    .toList();
            described.addAll(products);
            Listing listing = new MarkedListing(page, Variant.of(products), source, sources.expectedCurrency()).read();
            return Optional.of(listing).filter(read -> !read.offers().isEmpty());
        } catch (Unreadable broken) {
            problems.add(broken.problem());
            return Optional.empty();
        }
    }

    /** Shops mark up a category as one product with a range of prices, to get the range shown in search results. */
    private boolean isCategory(MarkedProduct product) {
        return sources.visible().isList()
                && product.facts().sku().or(product.facts()::gtin).isEmpty()
                && product.offers().stream().anyMatch(offer -> offer.isA(AGGREGATE));
    }

    /** Themes often mark up only the selected variant. The state has them all, and counts if it agrees on that one. */
    private Listing withAllVariants(Listing marked) {
        if (marked.offers().size() > 1) {
            return marked;
        }
        Offer selected = marked.offers().get(0);
        return listing(Source.PLATFORM_STATE)
                .filter(state -> state.offers().size() > 1)
                .filter(state ->
                        state.offers().stream().anyMatch(offer -> offer.price().compareTo(selected.price()) == 0))
                .map(state -> new Listing(
                        state.id(),
                        state.offers().stream()
                                .map(offer -> offer.withCurrency(selected.currency()))
                                .toList(),
                        state.unreadOffers(),
                        false))
                .orElse(marked);
    }

    private static Reading reading(Listing listing) {
        return new Reading(List.of(listing), List.of());
    }
}
