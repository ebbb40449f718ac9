package io.pricemill.benchmark.measuring;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CostTest {
    @Test
    void aPeakOfNothingIsNoMeasurement() {
        assertThatThrownBy(() -> new Cost(12, 20, 0)).hasMessageContaining("No memory was measured");
    }
}
