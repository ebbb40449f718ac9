package io.pricemill.monitor.prices;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.watches.WatchedOffer;
import io.pricemill.monitor.prices.rules.Judge;
import io.pricemill.monitor.prices.rules.Sighting;
import io.pricemill.monitor.prices.rules.Surveys;
import io.pricemill.monitor.prices.rules.Targets;
import io.pricemill.monitor.prices.rules.Verdict;
import io.pricemill.monitor.prices.rules.Watchlist;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads what the {@link Judge} needs of a release, and no more of the catalogue than that. */
final class Inspection {
    private final Catalogue catalogue;
    private final Watches watches;
    private final WatchBook book;
    private final List<Redirect> redirects;
    private final Watchlist watchlist;
    private final Targets targets;

    Inspection(Catalogue catalogue, Watches watches, WatchBook book) {
        this.catalogue = catalogue;
        this.watches = watches;
        this.book = book;
        this.redirects = watches.redirects(catalogue);
        this.watchlist = watches.compile(redirects);
        this.targets = watches.targets(catalogue);
    }

    Verdict ofRelease(CatalogueChanged release, List<List<OfferName>> changed) {
        Surveys surveys = book.surveysOf(release.shop());
        Sightings sightings = surveys.areDue(watchlist, targets) ? wholeShop(release) : changes(release, changed);
        return decide(release, surveys, sightings.in(catalogue.historyAt(release.shop(), release.run())));
    }

    /** A release that has been judged, for targets alone, and only if a survey is due. */
    Optional<Verdict> again(CatalogueChanged release) {
        Surveys surveys = book.surveysOf(release.shop());
        if (!surveys.areDue(watchlist, targets)) {
            return Optional.empty();
        }
        List<Sighting> sightings = wholeShop(release).in(catalogue.historyAt(release.shop(), release.run()));
        return Optional.of(decide(
                release, surveys, sightings.stream().map(Sighting::withoutNews).toList()));
    }

    /** The shop's newest release, as a revision has left it. */
    Verdict ofRevised(CatalogueChanged release) {
        List<Sighting> sightings = wholeShop(release).in(catalogue.historyAt(release.shop(), release.run()));
        return judge(release, book.surveysOf(release.shop()), sightings).afterRevision(sightings);
    }

    private Sightings wholeShop(CatalogueChanged release) {
        var sightings = new Sightings(watchlist);
        try (Stream<ShopOffer> offers = catalogue.offersOf(release.shop())) {
            offers.forEach(sightings::consider);
        }
        return sightings;
    }

    private Sightings changes(CatalogueChanged release, List<List<OfferName>> changed) {
        var sightings = new Sightings(watchlist);
        changed.forEach(names -> catalogue.offers(names).values().forEach(sightings::consider));
        // A merge can bring an unchanged offer into a watched product.
        watches.products(catalogue, redirects).stream()
                .flatMap(product -> product.offers().stream())
                .filter(offer -> offer.shop().equals(release.shop()))
                .forEach(sightings::consider);
        return sightings;
    }

    private Verdict decide(CatalogueChanged release, Surveys surveys, List<Sighting> sightings) {
        return judge(release, surveys, sightings).decide(watchlist.entries(), sightings);
    }

    private Judge judge(CatalogueChanged release, Surveys surveys, List<Sighting> sightings) {
        List<String> ids = sightings.stream()
                .map(sighting -> sighting.offer().offer().id())
                .toList();
        Set<WatchedOffer> reached = book.reachedAmong(release.shop(), ids);
        return new Judge(
                surveys,
                reached,
                targets,
                release.seenAt(),
                watches.settings().site().url());
    }
}
