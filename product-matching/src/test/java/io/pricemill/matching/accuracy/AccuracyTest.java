package io.pricemill.matching.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.judging.Weights;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fails if accuracy falls. Matching is deterministic, so each floor is today's figure, to the scorer's one decimal. */
class AccuracyTest {
    @ParameterizedTest
    @CsvSource({"abt-buy, 94.5", "amazon-google, 75.0", "walmart-amazon, 86.6", "korean-cvs, 94.1"})
    void keepsItsF1AndItsBlockingRecall(String name, double floor) {
        LabelledSet set = LabelledSet.read(name);

        assertThat(Math.round(10 * set.score(Weights.standard()).f1()) / 10.0).isGreaterThanOrEqualTo(floor);
        assertThat(set.blockingRecall()).isGreaterThanOrEqualTo(98);
    }
}
