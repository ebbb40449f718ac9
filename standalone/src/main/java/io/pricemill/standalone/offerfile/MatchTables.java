package io.pricemill.standalone.offerfile;

import static java.util.Objects.requireNonNull;

import io.pricemill.matching.Grouping;
import io.pricemill.matching.Item;
import io.pricemill.matching.Link;
import io.pricemill.model.Plural;
import io.pricemill.model.products.OfferName;
import io.pricemill.standalone.export.Column;
import io.pricemill.standalone.export.Format;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** What {@code match} writes about a file's offers and their grouping. */
public record MatchTables(List<Item> items, Grouping grouping) {

    /** A row for each offer, in the file's order. */
    public void writeProducts(Writer out) throws IOException {
        // Groups come in the order of their offers' keys, so their numbers do not depend on the order of the rows.
        Map<OfferName, Integer> numbers = new HashMap<>(2 * items.size());
        int count = 0;
        for (Grouping.Group group : grouping.groups()) {
            count++;
            Integer number = count;
            group.offers().forEach(offer -> numbers.put(offer, number));
        }
        List<Column<OfferName>> columns = List.of(
                new Column<>("shop", OfferName::shop),
                new Column<>("id", OfferName::id),
                new Column<>("product", offer -> "p" + requireNonNull(numbers.get(offer))));
        Format.CSV.write(columns, items.stream().map(Item::key).iterator(), out);
    }

    /** A row for each doubtful pair, the likeliest first. */
    public void writeDoubts(Function<Link, String> evidence, Writer out) throws IOException {
        Map<OfferName, String> titles = new HashMap<>(2 * items.size());
        items.forEach(item -> titles.put(item.key(), item.title()));
        List<Column<Link>> columns = List.of(
                new Column<>("shop_a", doubt -> doubt.pair().first().shop()),
                new Column<>("id_a", doubt -> doubt.pair().first().id()),
                new Column<>("title_a", doubt -> titles.get(doubt.pair().first())),
                new Column<>("shop_b", doubt -> doubt.pair().second().shop()),
                new Column<>("id_b", doubt -> doubt.pair().second().id()),
                new Column<>("title_b", doubt -> titles.get(doubt.pair().second())),
                new Column<>("score", doubt -> Math.round(doubt.score() * 100) / 100.0),
                new Column<>("evidence", evidence::apply));
        Comparator<Link> likeliestFirst =
                Comparator.comparingDouble(Link::score).reversed();
        Format.CSV.write(
                columns, grouping.doubts().stream().sorted(likeliestFirst).iterator(), out);
    }

    public String summary() {
        long shops = items.stream().map(item -> item.key().shop()).distinct().count();
        long matched = grouping.groups().stream()
                .filter(group -> group.offers().size() > 1)
                .count();
        return String.format(
                Locale.ROOT,
                "%s from %s: %s, %,d with more than one offer; %s left apart.",
                Plural.grouped(items.size(), "offer"),
                Plural.grouped(shops, "shop"),
                Plural.grouped(grouping.groups().size(), "product"),
                matched,
                Plural.grouped(grouping.doubts().size(), "doubtful pair"));
    }
}
