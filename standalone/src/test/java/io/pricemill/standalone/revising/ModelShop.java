package io.pricemill.standalone.revising;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The rules of history at their simplest: it keeps what every crawl found, and works all else out from nothing. */
final class ModelShop {
    static final List<String> IDS = List.of("a", "b", "c", "d", "e", "f");

    /** An id that is neither priced nor deferred was not listed. */
    record Crawl(Map<String, Integer> prices, Set<String> deferred, boolean complete) {}

    /** A crawl as it was read, when the catalogue held the offers that are {@code known}. */
    private record Release(Crawl crawl, String currency, Set<String> known, int count, boolean accepted) {
        boolean findsAbsent(String id) {
            boolean looked = known.contains(id)
                    ? !crawl.deferred().contains(id)
                    : crawl.deferred().isEmpty();
            return crawl.complete() && looked;
        }
    }

    /** An offer as of the run that last saw it, or a point of history and its run. */
    record Row(String id, int price, String currency, boolean missing, long run) {
        Row in(long other) {
            return new Row(id, price, currency, missing, other);
        }
    }

    record Catalogue(SortedMap<String, Row> offers, List<Row> history) {}

    final NavigableMap<Long, Crawl> crawls = new TreeMap<>();
    private final NavigableMap<Long, Release> releases = new TreeMap<>();

    List<Long> released() {
        return List.copyOf(releases.keySet());
    }

    void release(long run, String currency, int count, boolean accepted) {
        Set<String> known = implied(releases.headMap(run)).offers().keySet();
        releases.put(run, new Release(crawls.get(run), currency, known, count, accepted));
    }

    void retract(long run) {
        releases.remove(run);
    }

    Catalogue catalogue() {
        return implied(releases);
    }

    Integer baselineOf(long run) {
        Integer baseline = null;
        for (Release release : releases.headMap(run).values()) {
            boolean keepsHigher = baseline != null && !release.crawl().complete() && !release.accepted();
            baseline = keepsHigher ? Math.max(baseline, release.count()) : release.count();
        }
        return baseline;
    }

    private static Catalogue implied(SortedMap<Long, Release> releases) {
        var catalogue = new Catalogue(new TreeMap<>(), new ArrayList<>());
        IDS.forEach(id -> releases.forEach((run, release) -> step(id, run, release, catalogue)));
        return catalogue;
    }

    private static void step(String id, long run, Release release, Catalogue catalogue) {
        Row before = catalogue.offers().get(id);
        Integer price = release.crawl().prices().get(id);
        if (price != null) {
            var now = new Row(id, price, release.currency(), false, run);
            catalogue.offers().put(id, now);
            if (before == null || !before.in(run).equals(now)) {
                catalogue.history().add(now);
            }
        } else if (before != null && release.findsAbsent(id) && before.missing()) {
            catalogue.offers().remove(id);
        } else if (before != null && release.findsAbsent(id)) {
            var missing = new Row(id, before.price(), before.currency(), true, before.run());
            catalogue.offers().put(id, missing);
            catalogue.history().add(missing.in(run));
        }
    }
}
