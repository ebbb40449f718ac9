package io.pricemill.standalone.images;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.publisher.images.ImageCensus;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutOfTimeTest {
    private static final ImageCensus BEFORE = new ImageCensus(5, 3, List.of());

    @Test
    void aWaitThatStoredNothingSaysSoEvenIfEarlierRunsStoredSome() {
        assertThat(ImagesText.outOfTime(BEFORE, BEFORE)).get().asString().contains("no image was stored");
    }

    @Test
    void aWaitThatStoredSomeOnlyAsksForMoreTime() {
        assertThat(ImagesText.outOfTime(BEFORE, new ImageCensus(6, 2, List.of())))
                .contains("images.wait ran out. Raise it to store more in one run.");
    }

    @Test
    void nothingIsSaidIfTheLastImageCameJustInTime() {
        assertThat(ImagesText.outOfTime(BEFORE, new ImageCensus(8, 0, List.of())))
                .isEmpty();
    }
}
