package io.pricemill.matching.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.pricemill.matching.Corrections;
import io.pricemill.matching.Grouping;
import io.pricemill.matching.Item;
import io.pricemill.matching.Settled;
import io.pricemill.matching.grouping.Round;
import io.pricemill.matching.index.Blocking;
import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.judging.Weights;
import io.pricemill.matching.titles.TitleReader;
import io.pricemill.matching.titles.Vocabulary;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import io.pricemill.testkit.Shared;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** One of the labelled sets in {@code ../shared/matching}, scored as its {@code score.py} does. */
record LabelledSet(String name, Index index, Set<OfferName> labelled, Set<OfferPair> matches) {
    static final List<String> NAMES = List.of("abt-buy", "amazon-google", "walmart-amazon", "korean-cvs");

    record Score(double precision, double recall, double f1) {}

    static LabelledSet read(String name) {
        Path folder = Shared.file("matching/" + name);
        var index = new Index(new TitleReader(new Vocabulary(List.of())));
        index.put(rows(folder.resolve("offers.csv")).map(LabelledSet::item).toList());
        return new LabelledSet(
                name,
                index,
                rows(folder.resolve("labelled.csv")).map(row -> key(row, 0)).collect(toSet()),
                rows(folder.resolve("matches.csv"))
                        .map(row -> new OfferPair(key(row, 0), key(row, 2)))
                        .collect(toSet()));
    }

    Round round(Weights weights) {
        return new Round(index, weights, index.all(), Corrections.NONE);
    }

    /** A pair with one labelled offer counts half, since its other half lies outside the sample. */
    double weightOf(OfferPair pair) {
        return (labelled.contains(pair.first()) ? 0.5 : 0) + (labelled.contains(pair.second()) ? 0.5 : 0);
    }

    Score score(Weights weights) {
        Set<OfferPair> pairs = pairsIn(round(weights).group(Settled.NOTHING));
        double proposed = pairs.stream().mapToDouble(this::weightOf).sum();
        long right = pairs.stream().filter(matches::contains).count();
        return new Score(
                100 * right / Math.max(proposed, 1),
                100.0 * right / matches.size(),
                200 * right / (proposed + matches.size()));
    }

    double blockingRecall() {
        return 100.0 * new Blocking(index, new Rarity(index)).keptOf(matches).size() / matches.size();
    }

    static Set<OfferPair> pairsIn(Grouping grouping) {
        Set<OfferPair> pairs = new HashSet<>();
        for (Grouping.Group group : grouping.groups()) {
            for (OfferName a : group.offers()) {
                group.offers().stream()
                        .filter(b -> !a.shop().equals(b.shop()))
                        .forEach(b -> pairs.add(new OfferPair(a, b)));
            }
        }
        return pairs;
    }

    private static Item item(CSVRecord row) {
        String price = cell(row, "price");
        return new Item(
                key(row, 0),
                row.get("title"),
                cell(row, "brand"),
                cell(row, "mpn"),
                cell(row, "gtin"),
                price == null ? null : new BigDecimal(price),
                cell(row, "currency"),
                cell(row, "description"));
    }

    private static String cell(CSVRecord row, String column) {
        return row.get(column).isEmpty() ? null : row.get(column);
    }

    private static OfferName key(CSVRecord row, int at) {
        return new OfferName(row.get(at), row.get(at + 1));
    }

    private static Stream<CSVRecord> rows(Path file) {
        try (CSVParser parser = CSVParser.parse(
                file, UTF_8, CSVFormat.DEFAULT.builder().setHeader().get())) {
            return parser.getRecords().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
