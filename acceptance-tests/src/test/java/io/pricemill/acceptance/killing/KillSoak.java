package io.pricemill.acceptance.killing;

import java.nio.file.Path;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each seed starts on an empty data folder. A failure keeps that folder, with its log. */
class KillSoak {
    private static final long FIRST_SEED = Long.getLong("seed", 1);
    private static final int SEEDS = Integer.getInteger("seeds", 10);
    private static final int ROUNDS = 2;
    private static final int MOST_KILLS_IN_A_ROW = 4;

    private static int kills;
    private static int recoveries;
    private static int points;

    static LongStream seeds() {
        return LongStream.range(FIRST_SEED, FIRST_SEED + SEEDS);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void killedAtAnyMoment(long seed, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
        // Neighbouring seeds would begin with nearly the same draw.
        var dice = new Random(new Random(seed).nextLong());
        try (var laptop = new Laptop(folder, dice)) {
            for (int round = 0; round < ROUNDS; round++) {
                for (int left = 1 + dice.nextInt(MOST_KILLS_IN_A_ROW); left > 0; left--) {
                    Kill kill = Kill.draw(dice);
                    System.out.printf("Seed %d in %s: kill %s%n", seed, folder, kill);
                    kills += laptop.runUntil(kill) ? 1 : 0;
                }
                laptop.runWhole();
                recoveries++;
            }
            points += laptop.checkHistory();
            laptop.alerts().forEach(alert -> System.out.printf("Seed %d alerted: %s%n", seed, alert));
        }
    }

    @AfterAll
    static void report() {
        System.out.printf("%d kills, %d whole runs after them, %d points checked%n", kills, recoveries, points);
    }
}
