package io.pricemill.matching.accuracy;

import io.pricemill.matching.Corrections;
import io.pricemill.matching.Item;
import io.pricemill.matching.Matcher;
import io.pricemill.matching.Offers;
import io.pricemill.matching.Settled;
import io.pricemill.matching.titles.DataFile;
import io.pricemill.testkit.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;

/** Two titles, and whether they are one product. */
record TitlePair(String a, String b, boolean match) {
    /** The pairs of a file among the test resources. */
    static List<TitlePair> in(String resource) {
        return DataFile.lines(TitlePair.class, resource).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(cells -> new TitlePair(cells[3], cells[4], cells[1].equals("must")))
                .toList();
    }

    /** The table of must and must-not pairs that comes with the labelled sets. */
    static List<TitlePair> shared() throws IOException {
        return Files.readAllLines(Shared.file("matching/README.md")).stream()
                .map(line -> line.split(" *\\| *"))
                .filter(cells -> cells.length == 5 && cells[3].startsWith("must"))
                .map(cells -> new TitlePair(cells[1], cells[2], cells[3].equals("must")))
                .toList();
    }

    /** With no price, beside whatever else the matcher holds. */
    boolean isMergedBy(Matcher matcher) {
        Item first = Offers.offer("first:1", a);
        Item second = Offers.offer("second:1", b);
        matcher.put(List.of(first, second));
        return matcher.match(Set.of(first.key(), second.key()), Settled.NOTHING, Corrections.NONE).groups().stream()
                .anyMatch(group -> group.offers().containsAll(List.of(first.key(), second.key())));
    }
}
