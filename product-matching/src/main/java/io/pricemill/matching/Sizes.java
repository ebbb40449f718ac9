package io.pricemill.matching;

import com.carrotsearch.hppc.BitMixer;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Dimension;
import io.pricemill.matching.titles.Measure;
import io.pricemill.matching.titles.Pack;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out an offer's family and what its price buys. */
final class Sizes {
    private static final MathContext ROUNDED = new MathContext(5);

    private Sizes() {}

    static Sizing of(Profile offer) {
        Title title = offer.title();
        Measure size = size(title);
        Measure measure = size != null ? size : largestCapacity(title);
        long count = title.pack().total();
        long family = family(offer);
        if (measure == null) {
            return title.pack().isStated()
                    ? new Sizing(
                            family,
                            count + (count == 1 ? " piece" : " pieces"),
                            new Sizing.Content(BigDecimal.valueOf(count), "piece"))
                    : new Sizing(family, null, null);
        }
        String label = count > 1 ? count + " × " + measure : measure.toString();
        return new Sizing(family, label, content(title, measure));
    }

    /** Null where the title does not tell what is in the package. */
    private static Sizing.@Nullable Content content(Title title, Measure measure) {
        Pack pack = title.pack();
        // "20 bags 40 g" may weigh 40 g or 800 g.
        if (pack.pieces() > 1 && measure.dimension() != Dimension.VOLUME && measure.dimension() != Dimension.CAPACITY) {
            return new Sizing.Content(BigDecimal.valueOf(pack.total()), "piece");
        }
        boolean fluid = measure.dimension() == Dimension.OUNCES && title.states(Attribute.CONCENTRATION);
        double amount = fluid ? measure.asFluid() : measure.amount();
        return new Sizing.Content(
                rounded(amount * pack.total()),
                fluid ? "ml" : measure.dimension().baseUnit());
    }

    private static BigDecimal rounded(double amount) {
        BigDecimal exact = amount == (int) amount ? BigDecimal.valueOf((int) amount) : BigDecimal.valueOf(amount);
        BigDecimal rounded = exact.round(ROUNDED).stripTrailingZeros();
        return rounded.setScale(Math.max(0, rounded.scale()));
    }

    /** The metric figure where both are given; none where the title lists several sizes. */
    private static @Nullable Measure size(Title title) {
        List<Measure> sizes = new ArrayList<>(title.measured(Dimension.VOLUME));
        if (title.namesANetwork()) {
            sizes.removeIf(size -> size.dimension() == Dimension.MASS);
        }
        if (sizes.size() <= 1) {
            return sizes.isEmpty() ? null : sizes.get(0);
        }
        sizes.sort(Comparator.comparing(size -> size.unit().imperial()));
        return sizes.stream().allMatch(sizes.get(0)::agreesWith) ? sizes.get(0) : null;
    }

    private static @Nullable Measure largestCapacity(Title title) {
        return title.measured(Dimension.CAPACITY).stream()
                .max(Comparator.comparingDouble(Measure::amount))
                .orElse(null);
    }

    /** A sum, so that the order of the words does not count. */
    private static long family(Profile offer) {
        Title title = offer.title();
        Set<String> parts = new HashSet<>();
        long sum = 0;
        for (Word word : title.words()) {
            if (word.attribute() != Attribute.GENERIC && word.attribute() != Attribute.FIT && parts.add(word.text())) {
                sum += hash(word.text());
            }
        }
        for (Measure measure : title.measures()) {
            if (!measure.dimension().isSize() && measure.dimension() != Dimension.CAPACITY) {
                String rating = measure.dimension() + " " + measure.amount();
                sum += parts.add(rating) ? hash(rating) : 0;
            }
        }
        return sum != 0 ? sum : hash(offer.key().toString());
    }

    private static long hash(String text) {
        long hash = 1;
        for (int at = 0; at < text.length(); at++) {
            hash = BitMixer.mix64(hash * 31 + text.charAt(at));
        }
        return hash;
    }
}
