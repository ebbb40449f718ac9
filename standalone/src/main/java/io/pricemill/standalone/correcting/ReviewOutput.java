package io.pricemill.standalone.correcting;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.matcher.desk.Question;
import io.pricemill.matcher.grouping.Worth;
import io.pricemill.model.Plural;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.standalone.export.Column;
import io.pricemill.standalone.terminal.TextTable;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The review queue, as text or as a table. */
public final class ReviewOutput {
    public static final List<Column<Question>> COLUMNS = Stream.of(
                    side("a", Question::first),
                    side("b", Question::second),
                    List.<Column<Question>>of(
                            new Column<>("value", row -> rounded(row.worth().value())),
                            new Column<>(
                                    "likelihood", row -> rounded(row.worth().likelihood())),
                            new Column<>("saving", row -> rounded(row.worth().saving())),
                            new Column<>("shops_gained", row -> row.worth().shopsGained()),
                            new Column<>("evidence", Question::evidence)))
            .flatMap(List::stream)
            .toList();

    private static final String INDENT = "   ";

    private ReviewOutput() {}

    public static void writeText(List<Question> shown, int waiting, Installation.Commands commands, Writer out)
            throws IOException {
        for (int index = 0; index < shown.size(); index++) {
            out.write((index + 1) + ". " + entry(shown.get(index), commands) + "\n");
        }
        if (waiting == 0) {
            out.write("No doubtful pairs are waiting.\n");
        } else {
            String more = shown.size() < waiting ? " --limit N shows more." : "";
            out.write("%d of %s.%s\n".formatted(shown.size(), Plural.of(waiting, "doubtful pair"), more));
        }
    }

    private static String entry(Question question, Installation.Commands commands) {
        ShopOffer first = question.first().offer();
        ShopOffer second = question.second().offer();
        TextTable table = OfferText.sideBySide(first, second)
                .row("sold by", sellers(question.first()), sellers(question.second()));
        return headline(question.worth()) + "\n"
                + table.text(INDENT)
                + INDENT + "Evidence:  " + TextTable.plain(question.evidence()) + "\n"
                + INDENT + "Same:      " + OfferText.command("merge", first, second, commands) + "\n"
                + INDENT + "Different: " + OfferText.command("split", first, second, commands) + "\n";
    }

    private static String headline(Worth worth) {
        return "About %d%% likely; lowest prices %d%% apart; %s more to compare"
                .formatted(
                        Math.round(100 * worth.likelihood()),
                        Math.round(100 * worth.saving()),
                        Plural.of(worth.shopsGained(), "shop"));
    }

    private static String sellers(Question.Side side) {
        return side.product().offers().stream().map(ShopOffer::shop).distinct().collect(joining(", "));
    }

    private static List<Column<Question>> side(String letter, Function<Question, Question.Side> side) {
        Function<Question, ShopOffer> held = side.andThen(Question.Side::offer);
        Function<Question, Offer> offer = held.andThen(ShopOffer::offer);
        return List.of(
                new Column<>("offer_" + letter, row -> held.apply(row).name().toString()),
                new Column<>("product_" + letter, row -> held.apply(row).product()),
                new Column<>("title_" + letter, row -> offer.apply(row).title()),
                new Column<>("price_" + letter, row -> offer.apply(row).price()),
                new Column<>("currency_" + letter, row -> offer.apply(row).currency()),
                new Column<>("url_" + letter, row -> offer.apply(row).url()));
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP);
    }
}
