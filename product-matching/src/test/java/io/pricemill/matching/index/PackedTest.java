package io.pricemill.matching.index;

import static org.assertj.core.api.Assertions.assertThat;

import com.carrotsearch.hppc.IntArrayList;
import org.junit.jupiter.api.Test;

class PackedTest {
    private static final int[] STEPS_OF_EVERY_LENGTH = {0, 0, 1, 32_768, 65_536, 131_071, 196_607, 294_911, 50_000_000};

    @Test
    void givesBackWhatWasPacked() {
        assertThat(Packed.unpack(Packed.of(STEPS_OF_EVERY_LENGTH))).isEqualTo(STEPS_OF_EVERY_LENGTH);
        assertThat(Packed.unpack(Packed.of(new int[] {Integer.MAX_VALUE}))).containsExactly(Integer.MAX_VALUE);
        assertThat(Packed.unpack(Packed.of(new int[0]))).isEmpty();
    }

    @Test
    void selectsOnlyWhatIsWanted() {
        var wanted = new FeatureSet(50_000_001, new int[][] {{1, 2, 131_071}, {50_000_000, 1}});
        var found = IntArrayList.from(7);

        Packed.select(Packed.of(STEPS_OF_EVERY_LENGTH), wanted, found);

        assertThat(found.toArray()).containsExactly(1, 131_071, 50_000_000);
    }
}
