package io.pricemill.validator.release;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.Haul;
import org.junit.jupiter.api.Test;

class RunLoadTest {
    private static final ReadPage PAGE =
            new ReadPage(Page.Kind.PRODUCT, "https://alder.example/p/1", PageState.DEFERRED, Reading.NOTHING, null);

    @Test
    void aPageThatComesTwiceCountsOnce() {
        assertThat(RunLoad.NONE
                        .with(0, PAGE)
                        .with(1, PAGE)
                        .with(0, PAGE)
                        .with(1, PAGE)
                        .bytes())
                .isEqualTo(2 * PAGE.load());
    }

    @Test
    void aRunMayReachTheLimitAndNotPassIt() {
        RunLoad full = new RunLoad(0, Haul.LIMIT - PAGE.load(), null).with(1, PAGE);

        assertThat(full.refusal()).isNull();
        assertThat(full.with(2, PAGE).refusal()).contains("limit of " + (Haul.LIMIT >> 20) + " MiB");
    }
}
