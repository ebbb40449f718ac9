package io.pricemill.matcher.imports;

import static java.time.temporal.ChronoUnit.DAYS;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ImportedPoint;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.WildPrices;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that files have said of one offer, in any order, and the changes that follow from it. */
final class Timeline {
    private final String shop;
    private final String id;
    private final @Nullable String usualCurrency;
    private final NavigableMap<Instant, PricePoint> sightings = new TreeMap<>();

    /** A change, and the later sightings that found it the same. */
    private record Spell(PricePoint start, List<Instant> repeats) {}

    /** {@code usualCurrency} stands in where a file gives none. */
    Timeline(String shop, String id, @Nullable String usualCurrency) {
        this.shop = shop;
        this.id = id;
        this.usualCurrency = usualCurrency;
    }

    void add(ImportedPoint stored) {
        var point = new PricePoint(
                shop, id, stored.at(), stored.price(), stored.listPrice(), stored.currency(), stored.availability());
        add(point);
        stored.repeats().forEach(at -> add(point.movedTo(at)));
    }

    /** False if something else is known for that time, which then stands. */
    boolean add(PricePoint row) {
        String currency = row.currency() == null ? usualCurrency : row.currency();
        var point = new PricePoint(shop, id, row.at(), row.price(), row.listPrice(), currency, row.availability());
        PricePoint known = sightings.putIfAbsent(point.at(), point);
        return known == null || known.saysTheSameAs(point);
    }

    List<ImportedPoint> changes() {
        List<Spell> spells = spells();
        List<PricePoint> judged = new ArrayList<>();
        List<ImportedPoint> changes = new ArrayList<>();
        for (int index = 0; index < spells.size(); index++) {
            PricePoint point = spells.get(index).start();
            List<Instant> repeats = spells.get(index).repeats();
            boolean wild = repeats.isEmpty()
                    && WildPrices.isWild(judged, point.price(), point.currency())
                    && !isBorneOut(point.price(), spells.subList(index + 1, spells.size()));
            judged.add(wild ? point.asWild(null) : point);
            changes.add(new ImportedPoint(
                    id,
                    point.at(),
                    point.price(),
                    point.listPrice(),
                    point.currency(),
                    point.availability(),
                    wild,
                    firstOfEachDay(repeats)));
        }
        return changes;
    }

    private List<Spell> spells() {
        List<Spell> spells = new ArrayList<>();
        Spell current = null;
        for (PricePoint point : sightings.values()) {
            if (current != null && current.start().saysTheSameAs(point)) {
                current.repeats().add(point.at());
            } else {
                current = new Spell(point, new ArrayList<>());
                spells.add(current);
            }
        }
        return spells;
    }

    /** A file of changes repeats no price, so there it is enough that the next one is of the same magnitude. */
    private static boolean isBorneOut(BigDecimal price, List<Spell> later) {
        return later.stream()
                .map(Spell::start)
                .filter(point -> point.availability() != Availability.MISSING)
                .findFirst()
                .filter(next -> next.price()
                                .max(price)
                                .compareTo(next.price().min(price).movePointRight(1))
                        < 0)
                .isPresent();
    }

    /** Keeps a point within one event, however often it was seen. */
    private static List<Instant> firstOfEachDay(List<Instant> times) {
        List<Instant> kept = new ArrayList<>();
        Instant lastDay = null;
        for (Instant time : times) {
            if (!Objects.equals(time.truncatedTo(DAYS), lastDay)) {
                kept.add(time);
            }
            lastDay = time.truncatedTo(DAYS);
        }
        return kept;
    }
}
