package io.pricemill.publisher.site.history;

import io.pricemill.kit.catalogue.FormerOffer;
import io.pricemill.kit.catalogue.HistoryViews;
import io.pricemill.kit.catalogue.RunDigest;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.OfferHistory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each product its history: from the earlier build if that is still right, and else from the catalogue. */
public final class Histories {

    private final HistoryViews catalogue;
    private final EarlierNotes earlier;
    private final Changes changes;
    private final Map<String, Instant> firstSightings;
    private final Iterator<FormerOffer> formerOffers;
    private @Nullable FormerOffer nextFormer;
    private int read;

    /** Former offers come in the order of product ids. */
    public Histories(
            HistoryViews catalogue, List<RunDigest> runs, Iterator<FormerOffer> formerOffers, EarlierNotes earlier) {
        this.catalogue = catalogue;
        this.earlier = earlier;
        this.formerOffers = formerOffers;
        changes = Changes.between(earlier.runs(), runs, catalogue);
        firstSightings = RunDigest.firstSightings(runs);
        nextFormer = formerOffers.hasNext() ? formerOffers.next() : null;
    }

    /** By product id. Ask in id order. */
    public Map<Long, ProductHistory> of(List<Product> products) {
        Map<Long, ProductHistory> histories = new HashMap<>();
        List<Members> unknown = new ArrayList<>();
        for (Product product : products) {
            Members members = Members.of(product, formerOffersOf(Long.parseLong(product.id())));
            recall(members)
                    .ifPresentOrElse(found -> histories.put(members.product(), found), () -> unknown.add(members));
        }
        Map<OfferName, List<PricePoint>> points = catalogue.pointsOf(
                unknown.stream().flatMap(members -> members.names().stream()).toList());
        unknown.forEach(members -> histories.put(members.product(), gather(members, points)));
        read += unknown.size();
        return histories;
    }

    /** How many products' points were read from the catalogue so far. */
    public int read() {
        return read;
    }

    private Optional<ProductHistory.Rendered> recall(Members members) {
        return changes.touch(members)
                ? Optional.empty()
                : earlier.find(members.product(), members.fingerprint(firstSightings));
    }

    private ProductHistory gather(Members members, Map<OfferName, List<PricePoint>> points) {
        Map<OfferName, OfferHistory> byOffer = new LinkedHashMap<>();
        for (OfferName name : members.names()) {
            List<PricePoint> own = points.get(name);
            if (own != null) {
                byOffer.put(name, new OfferHistory(own));
            }
        }
        return new ProductHistory.Points(members.fingerprint(firstSightings), byOffer);
    }

    /** Passes over those of products that no longer have an offer. */
    private List<OfferName> formerOffersOf(long product) {
        List<OfferName> names = new ArrayList<>();
        while (nextFormer != null && nextFormer.product() <= product) {
            if (nextFormer.product() == product) {
                names.add(nextFormer.name());
            }
            nextFormer = formerOffers.hasNext() ? formerOffers.next() : null;
        }
        return names;
    }
}
