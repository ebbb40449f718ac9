package io.pricemill.collector.crawling;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.platforms.CutOff;
import org.junit.jupiter.api.Test;

class ListMemoryTest {
    private static final long MIB = 1 << 20;

    private final ListMemory memory = new ListMemory(100 * MIB);

    @Test
    void aRunThatTakesAllStopsOnlyOtherLargeRunsAndOnlyUntilItEnds() {
        ListMemory.Share other = memory.share();
        try (ListMemory.Share greedy = memory.share()) {
            greedy.keep(108 * MIB);
            other.keep(8 * MIB);

            assertThatThrownBy(() -> other.holdBesides(1))
                    .isInstanceOf(CutOff.class)
                    .hasMessageContaining("limit of 100 MiB");
        }
        other.keep(100 * MIB);
        assertThatThrownBy(() -> other.keep(1)).isInstanceOf(CutOff.class);
    }
}
