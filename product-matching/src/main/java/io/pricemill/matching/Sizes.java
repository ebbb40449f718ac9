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
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out an offer's family and what its price buys. */
final class Sizes {
    private static final MathContext ROUNDED = new MathContext(5);
    private static final Pattern NETWORK = Pattern.compile("(?<![\\d.,])[2-5]G\\b");

    private Sizes() {}

    static Sizing of(Profile offer) {
        Title title = offer.title();
        Measure size = size(offer);
        List<Measure> capacities = title.measured(Dimension.CAPACITY);
        Measure measure = size != null
                ? size
                : capacities.stream()
                        .max(Comparator.comparingDouble(Measure::amount))
                        .orElse(null);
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
        BigDecimal total =
                BigDecimal.valueOf(amount * pack.total()).round(ROUNDED).stripTrailingZeros();
        return new Sizing.Content(
                total.setScale(Math.max(0, total.scale())),
                fluid ? "ml" : measure.dimension().baseUnit());
    }

    /** The metric figure where both are given; none where the title lists several sizes. */
    private static @Nullable Measure size(Profile offer) {
        boolean phone = !offer.title().hasSyllables()
                && NETWORK.matcher(offer.item().title()).find();
        List<Measure> sizes = offer.title().measured(Dimension.VOLUME).stream()
                .filter(size -> !phone || size.dimension() != Dimension.MASS)
                .sorted(Comparator.comparing(size -> size.unit().imperial()))
                .toList();
        return !sizes.isEmpty() && sizes.stream().allMatch(sizes.get(0)::agreesWith) ? sizes.get(0) : null;
    }

    /** A sum, so that the order of the words does not count. */
    private static long family(Profile offer) {
        Title title = offer.title();
        Stream<String> words = title.words().stream()
                .filter(word -> word.attribute() != Attribute.GENERIC && word.attribute() != Attribute.FIT)
                .map(Word::text);
        Stream<String> ratings = title.measures().stream()
                .filter(measure -> !measure.dimension().isSize() && measure.dimension() != Dimension.CAPACITY)
                .map(measure -> measure.dimension() + " " + measure.amount());
        long sum =
                Stream.concat(words, ratings).distinct().mapToLong(Sizes::hash).sum();
        return sum != 0 ? sum : hash(offer.key().toString());
    }

    private static long hash(String text) {
        return text.chars().asLongStream().reduce(1, (hash, letter) -> BitMixer.mix64(hash * 31 + letter));
    }
}
