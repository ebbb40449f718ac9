package io.pricemill.matching.titles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MemoTest {
    @Test
    void sharesEqualValuesUntilItIsFull() {
        Memo<List<Integer>, List<Integer>> memo = Memo.ofValues();
        List<Integer> first = memo.of(List.of(0));
        assertThat(memo.of(List.of(0))).isSameAs(first);

        for (int other = 1; other <= Memo.CAPACITY; other++) {
            memo.of(List.of(other));
        }

        assertThat(memo.of(List.of(0))).isEqualTo(first).isNotSameAs(first);
    }
}
