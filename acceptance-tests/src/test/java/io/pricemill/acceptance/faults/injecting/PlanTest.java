package io.pricemill.acceptance.faults.injecting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlanTest {
    @Test
    void aSeedFixesItsPlan() {
        assertThat(Plan.of(41)).isEqualTo(Plan.of(41));
        assertThat(LongStream.range(0, 100).mapToObj(seed -> Plan.of(seed).faults()))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachRoundHasEveryKindOnce() {
        for (long seed = 0; seed < 100; seed += Plan.SEEDS_A_ROUND) {
            assertThat(Plan.roundFrom(seed))
                    .flatExtracting(Plan::faults)
                    .extracting(Fault::kind)
                    .containsExactlyInAnyOrder(Kind.values());
        }
    }
}
