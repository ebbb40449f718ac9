package io.pricemill.monitor.prices.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.watches.Finding;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class RankingTest {

    @Test
    void aSaleDoesNotBuryTheOneAwaitedProductAndShowsItsDeepestDropsFirst() {
        List<Finding> findings = List.of(drop("a", "brand", 20), drop("b", "brand", 50), drop("c", "product", 5));

        assertThat(Ranking.of(findings)).map(Finding::id).containsExactly("c", "b", "a");
    }

    private static Finding drop(String id, String watch, int percent) {
        var fall = new Finding.Fall(BigDecimal.valueOf(percent), BigDecimal.TEN, false);
        return new Finding(
                id, "1", "Rose", null, BigDecimal.ONE, null, null, null, List.of(watch), null, fall, false, false);
    }
}
