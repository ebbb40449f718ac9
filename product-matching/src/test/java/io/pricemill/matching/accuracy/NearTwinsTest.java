package io.pricemill.matching.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.Matcher;
import io.pricemill.matching.Offers;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each pair is judged alone, and among unrelated offers, where the rules for large catalogues apply. */
class NearTwinsTest {
    /** Today's count. Most of these wait in the review queue. */
    private static final int MISSED = 49;

    private static Matcher among(int unrelated) {
        var matcher = new Matcher(List.of());
        matcher.put(IntStream.range(0, unrelated)
                .mapToObj(number -> Offers.offer("other:" + number, "Widget zq" + Integer.toString(number * 7919, 36)))
                .toList());
        return matcher;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1_500})
    void everyPairThatComesWithTheLabelledSetsIsJudgedRightly(int unrelated) throws IOException {
        Matcher matcher = among(unrelated);
        assertThat(TitlePair.shared())
                .hasSizeGreaterThanOrEqualTo(14)
                .filteredOn(pair -> pair.isMergedBy(matcher) != pair.match())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1_500})
    void noMustNotPairMerges(int unrelated) {
        Matcher matcher = among(unrelated);
        assertThat(TitlePair.in("pairs.tsv"))
                .filteredOn(pair -> !pair.match())
                .hasSizeGreaterThan(650)
                .filteredOn(pair -> pair.isMergedBy(matcher))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1_500})
    void nearlyEveryMustPairMerges(int unrelated) {
        Matcher matcher = among(unrelated);
        List<TitlePair> pairs =
                TitlePair.in("pairs.tsv").stream().filter(TitlePair::match).toList();
        assertThat(pairs)
                .hasSizeGreaterThan(500)
                .filteredOn(pair -> !pair.isMergedBy(matcher))
                .hasSizeLessThanOrEqualTo(MISSED);
    }
}
