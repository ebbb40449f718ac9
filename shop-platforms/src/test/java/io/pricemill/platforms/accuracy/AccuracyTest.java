package io.pricemill.platforms.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AccuracyTest {

    @Test
    void atMostOneSampledPriceStringInAHundredIsMisread() {
        assertThat(PriceStrings.sampled())
                .hasSize(1021)
                .filteredOn(string -> !string.isReadRight())
                .hasSizeLessThanOrEqualTo(10);
    }

    @Test
    void labelledPagesYieldTheirPrice() {
        LabelledPages.Score score = LabelledPages.score(LabelledPages.all());

        assertThat(score.f1()).isGreaterThanOrEqualTo(0.90);
        assertThat(score.precision()).isGreaterThanOrEqualTo(0.90);
    }
}
