package io.pricemill.model.events;

import io.pricemill.model.offers.HistoryChanges;
import io.pricemill.model.offers.ImportedPoint;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.Kinship;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import io.pricemill.model.products.Placement;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.trends.WildMark;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes to the catalogue. All the events of one release, or of one command, are committed together. */
public sealed interface MatcherEvent extends Event {

    /** What a release does to its own shop. */
    sealed interface OfRelease extends MatcherEvent, AboutRun {
        @Override
        default String stream() {
            return AboutRun.streamOf(shop());
        }
    }

    @Stored("offers-updated")
    record OffersUpdated(String shop, long run, Instant seenAt, OfferChanges changes) implements OfRelease {}

    /** The prices that this release gave these offers are wild, and wait for a second sighting. */
    @Stored("wild-prices-seen")
    record WildPricesSeen(String shop, long run, List<String> ids) implements OfRelease {}

    /** This release saw these offers at the wild prices that were waiting. */
    @Stored("wild-prices-confirmed")
    record WildPricesConfirmed(String shop, long run, Instant seenAt, List<String> ids) implements OfRelease {}

    /** Closes a release. */
    @Stored("catalogue-changed")
    record CatalogueChanged(String shop, long run, Instant seenAt) implements OfRelease {}

    /**
     * Opens a revision, whose run is retracted or read again.
     *
     * @param newest the shop's newest release afterwards; null if none is left
     */
    @Stored("revision-begun")
    record RevisionBegun(String shop, long run, @Nullable LastRelease newest) implements OfRelease {}

    /** As {@link OffersUpdated}, but no news: it adds no point to history. */
    @Stored("offers-revised")
    record OffersRevised(String shop, long run, OfferChanges changes) implements OfRelease {}

    @Stored("history-revised")
    record HistoryRevised(String shop, long run, HistoryChanges changes) implements OfRelease {}

    /** The marks that the revised history calls for, where they differ from those before. */
    @Stored("wild-prices-revised")
    record WildPricesRevised(String shop, long run, List<WildMark> marks) implements OfRelease {}

    /** Closes a revision. */
    @Stored("catalogue-revised")
    record CatalogueRevised(
            String shop, long run, long revision, @Nullable LastRelease newest) implements OfRelease {}

    /** What follows, for the offers of any shop, from a release or a command. */
    sealed interface OfProducts extends MatcherEvent {
        @Override
        default String stream() {
            return "products";
        }
    }

    /**
     * Offers whose product or evidence is new.
     *
     * @param run the release that caused this, or null for a command
     */
    @Stored("offers-grouped")
    record OffersGrouped(@Nullable Long run, List<Placement> placements) implements OfProducts {}

    @Stored("offers-measured")
    record OffersMeasured(List<Measurement> measurements) implements OfProducts {}

    @Stored("products-redirected")
    record ProductsRedirected(List<Redirect> redirects) implements OfProducts {}

    @Stored("families-changed")
    record FamiliesChanged(List<Kinship> kinships) implements OfProducts {}

    @Stored("doubts-raised")
    record DoubtsRaised(List<Doubt> doubts) implements OfProducts {}

    @Stored("doubts-dropped")
    record DoubtsDropped(List<OfferPair> pairs) implements OfProducts {}

    /** Closes a command. */
    @Stored("products-revised")
    record ProductsRevised() implements OfProducts {}

    /**
     * What became of a merge or a split that the monitor asked for.
     *
     * @param products where its offers are afterwards; none if it was refused
     */
    @Stored("correction-answered")
    record CorrectionAnswered(
            long request, List<Long> products, @Nullable String refusal) implements OfProducts {}

    /** What an operator's file does to the history from before the crawls. */
    sealed interface OfImport extends MatcherEvent {
        @Override
        default String stream() {
            return "imports";
        }
    }

    /** Each point takes the place of any that was imported for its offer and time. */
    @Stored("history-imported")
    record HistoryImported(String shop, List<ImportedPoint> points) implements OfImport {}

    /** Imported points that a later file has replaced, or shown to be no change. */
    @Stored("imports-withdrawn")
    record ImportsWithdrawn(String shop, List<ImportedPoint.Key> points) implements OfImport {}

    /** An operator's decision. It binds every later matching, until a later one overrides it. */
    sealed interface Correction extends MatcherEvent {
        String STREAM = "corrections";

        @Override
        default String stream() {
            return STREAM;
        }
    }

    /** These offers are one product. */
    @Stored("merge-ordered")
    record MergeOrdered(List<OfferName> offers) implements Correction {}

    /** No offer of one side is the same product as any of the other. */
    @Stored("split-ordered")
    record SplitOrdered(List<OfferName> leaving, List<OfferName> staying) implements Correction {}
}
