package io.pricemill.acceptance.killing;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.killing.Kill.Landmark;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledCommandTest {
    private static final long SEED = 1;

    @TempDir
    Path folder;

    @Test
    void afterKillsInTheFirstStartAndInMidReleaseTheNextRunSucceedsWithEveryPointOnce() throws Exception {
        var dice = new Random(SEED);
        try (var laptop = new Laptop(folder, dice)) {
            for (Landmark landmark :
                    List.of(Landmark.SERVERS_STARTING, Landmark.SERVICES_STARTING, Landmark.FIRST_RELEASE)) {
                Kill kill = landmark.draw(dice);
                assertThat(laptop.runUntil(kill)).as("killed %s", kill).isTrue();
            }

            laptop.runWhole();

            laptop.checkHistory();
            assertThat(laptop.alerts()).isEmpty();
        }
    }
}
