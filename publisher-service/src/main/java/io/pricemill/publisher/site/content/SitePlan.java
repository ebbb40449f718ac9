package io.pricemill.publisher.site.content;

import io.pricemill.kit.catalogue.ProductOutline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What must be known of all products before the first is written. */
public final class SitePlan {
    private static final int MOST_PRERENDERED = 2_000;
    private static final int SMALLEST_SPAN = 16;
    private static final Comparator<ProductOutline> MOST_COMPARED =
            Comparator.comparingInt(ProductOutline::shops).reversed().thenComparingLong(ProductOutline::id);

    private final long[] ids;
    private final Set<Long> prerendered;
    private final Families families;
    private long wording;

    /** Takes the products in id order. */
    public SitePlan(Stream<ProductOutline> outlines) {
        LongStream.Builder all = LongStream.builder();
        LongStream.Builder kin = LongStream.builder();
        var mostCompared = new Best<>(MOST_PRERENDERED, MOST_COMPARED);
        outlines.forEachOrdered(outline -> {
            all.add(outline.id());
            kin.add(outline.family() == null ? Families.NONE : Long.parseLong(outline.family()));
            mostCompared.offer(outline);
            wording ^= outline.wording();
        });
        ids = all.build().toArray();
        families = new Families(ids, kin.build().toArray());
        prerendered = mostCompared.items().stream().map(ProductOutline::id).collect(Collectors.toSet());
    }

    public int products() {
        return ids.length;
    }

    /** A digest of all that the search finds products by. */
    public long wording() {
        return wording;
    }

    public long lastId() {
        return ids.length == 0 ? 0 : ids[ids.length - 1];
    }

    /** How many consecutive ids must share a file, so that this many files are enough. It doubles, so it seldom changes. */
    public long spanFor(int mostFiles) {
        long span = SMALLEST_SPAN;
        while (filesWith(span) > mostFiles) {
            span *= 2;
        }
        return span;
    }

    /** The path of the product's prerendered page, if it is among the most compared. */
    public Optional<String> pageOf(long id) {
        return prerendered.contains(id) ? Optional.of("p/" + id + "/") : Optional.empty();
    }

    public Stream<Long> otherSizes(ShownProduct shown) {
        return otherSizes(shown.id(), Integer.MAX_VALUE).stream();
    }

    /** The first few, in id order. */
    public List<Long> otherSizes(long id, int most) {
        return families.othersThan(id, most);
    }

    private long filesWith(long span) {
        return IntStream.range(0, ids.length)
                .filter(index -> index == 0 || ids[index] / span != ids[index - 1] / span)
                .count();
    }
}
