package io.pricemill.matching.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** Counts pairs of offers from different shops: those proposed, those that are true, and those that are both. */
record PairScore(long proposed, long expected, long right) {

    /** Takes two files of {@code shop,id,product} with the same offers in the same order, and no quoted cells. */
    static PairScore of(Path output, Path truth) throws IOException {
        Map<String, Integer> numbers = new HashMap<>();
        var proposed = LongStream.builder();
        var proposedInShop = LongStream.builder();
        var expected = LongStream.builder();
        var both = LongStream.builder();
        try (BufferedReader outputRows = Files.newBufferedReader(output);
                BufferedReader truthRows = Files.newBufferedReader(truth)) {
            outputRows.readLine();
            truthRows.readLine();
            for (String truthRow = truthRows.readLine(); truthRow != null; truthRow = truthRows.readLine()) {
                String[] known = truthRow.split(",");
                String outputRow = outputRows.readLine();
                String key = known[0] + "," + known[1] + ",";
                if (outputRow == null || !outputRow.startsWith(key)) {
                    throw new IOException("expected a row for " + key + " but found " + outputRow);
                }
                long product = numbers.computeIfAbsent(outputRow.substring(key.length()), name -> numbers.size());
                long trueProduct = Long.parseLong(known[2]);
                proposed.add(product);
                proposedInShop.add((product << 32) + Shop.NAMES.indexOf(known[0]));
                expected.add(trueProduct);
                both.add((product << 32) + trueProduct);
            }
        }
        // No made-up shop lists a product twice, so only proposed pairs can lie within one shop.
        return new PairScore(equalPairs(proposed) - equalPairs(proposedInShop), equalPairs(expected), equalPairs(both));
    }

    private static long equalPairs(LongStream.Builder values) {
        long[] sorted = values.build().sorted().toArray();
        long pairs = 0;
        int equalBefore = 0;
        for (int at = 1; at < sorted.length; at++) {
            equalBefore = sorted[at] == sorted[at - 1] ? equalBefore + 1 : 0;
            pairs += equalBefore;
        }
        return pairs;
    }

    double precision() {
        return 100.0 * right / Math.max(proposed, 1);
    }

    double recall() {
        return 100.0 * right / expected;
    }

    double f1() {
        return 200.0 * right / (proposed + expected);
    }
}
