package io.pricemill.publisher.site.deals;

import io.pricemill.publisher.site.content.Best;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.history.HistoryRenderer;
import io.pricemill.publisher.site.history.ProductHistory;
import io.pricemill.publisher.site.history.Trends;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the best deals of each kind, one to a product, and the newest for the feed. */
public final class Deals {
    private static final int MOST_OF_A_KIND = 120;
    private static final int MOST_IN_THE_FEED = 100;

    private static final Comparator<Deal> BY_SAVING =
            Comparator.comparing(Deals::saving).reversed();
    private static final Comparator<Deal> BY_TIME =
            Comparator.comparing(Deal::at).reversed();
    private static final Comparator<Deal> BEST_FIRST =
            BY_SAVING.thenComparing(BY_TIME).thenComparing(Deal::product);
    private static final Comparator<Deal> NEWEST_FIRST =
            BY_TIME.thenComparing(BEST_FIRST).thenComparing(Deal::kind);

    private final Edition edition;
    private final Instant oldestNews;
    private final HistoryRenderer histories;
    private final Map<Deal.Kind, Best<Deal>> byKind = new EnumMap<>(Deal.Kind.class);
    private final Best<Deal> newest = new Best<>(MOST_IN_THE_FEED, NEWEST_FIRST);

    /**
     * Public format: one list of {@code data/v2/deals.json}.
     *
     * @param total how many there are, of which {@code deals} are the best
     */
    public record DealList(Deal.Kind kind, int total, List<Deal> deals) {}

    /** Public format: {@code data/v2/deals.json}. */
    public record DealLists(List<DealList> lists) {}

    public Deals(Edition edition) {
        this.edition = edition;
        histories = new HistoryRenderer(edition.firstSightings());
        oldestNews = DealRules.oldestNewsAt(edition.publishedAt());
    }

    public void add(ShownProduct shown) {
        add(shown, histories.render(shown.history()));
    }

    public void add(ShownProduct shown, ProductHistory.Rendered history) {
        Trends trends = history.trendsSince(oldestNews);
        if (trends.offers().isEmpty()) {
            return;
        }
        Set<Deal.Kind> taken = new HashSet<>();
        for (Deal deal : DealRules.dealsOf(shown, trends, edition).stream()
                .sorted(BEST_FIRST)
                .toList()) {
            if (taken.add(deal.kind())) {
                bestOf(deal.kind()).offer(deal);
                if (deal.kind() != Deal.Kind.RAISED_FIRST) {
                    newest.offer(deal);
                }
            }
        }
    }

    public DealLists lists() {
        return new DealLists(Arrays.stream(Deal.Kind.values())
                .map(kind ->
                        new DealList(kind, bestOf(kind).offered(), bestOf(kind).items()))
                .toList());
    }

    /** Without cuts that only undo a rise, which are no news. */
    public List<Deal> newest() {
        return newest.items();
    }

    private Best<Deal> bestOf(Deal.Kind kind) {
        return byKind.computeIfAbsent(kind, first -> new Best<>(MOST_OF_A_KIND, BEST_FIRST));
    }

    private static BigDecimal saving(Deal deal) {
        return deal.drop() == null ? BigDecimal.ZERO : deal.drop().percent().max(BigDecimal.ZERO);
    }
}
