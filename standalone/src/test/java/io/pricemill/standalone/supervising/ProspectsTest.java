package io.pricemill.standalone.supervising;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProspectsTest {
    private static final String PARKED = "The matcher has trouble handling records: 1 parked";

    @Test
    void aParkedShopDoesNotEndTheWaitForOtherShopsOrForTheSite() {
        assertThat(withAlderParked(List.of(PARKED), "shop/alder", "shop/birch")).isTrue();
        assertThat(withAlderParked(List.of(PARKED), "site")).isTrue();
    }

    @Test
    void itDoesWhenNothingElseIsAwaited() {
        assertThat(withAlderParked(List.of(PARKED), "shop/alder")).isFalse();
        assertThat(withAlderParked(List.of(PARKED))).isFalse();
    }

    @Test
    void anotherTroubleStillEndsIt() {
        assertThat(withAlderParked(List.of(PARKED, "The monitor has trouble sending events to Kafka: away"), "site"))
                .isFalse();
    }

    private static boolean withAlderParked(List<String> troubles, String... awaited) {
        return new Prospects(troubles, List.of(awaited), () -> Set.of("shop/alder")).areGood();
    }
}
