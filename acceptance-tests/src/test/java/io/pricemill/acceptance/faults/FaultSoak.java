package io.pricemill.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.faults.injecting.Kind;
import io.pricemill.acceptance.faults.injecting.Plan;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Round after round of seeds on one stack, until enough faults have struck. */
class FaultSoak {
    private static final int FAULTS = Integer.getInteger("faults.count", 200);
    private static final long FIRST_SEED =
            Long.getLong("faults.seed", Plan.SEEDS_A_ROUND * new Random().nextLong(1_000_000));

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    void manyFaultsLeaveNoRowLostDoubledOrWrong() throws Exception {
        Trial.conduct(folder, FIRST_SEED, Optional.empty(), trial -> {
            for (long seed = FIRST_SEED; trial.tally().total() < FAULTS; seed += Plan.SEEDS_A_ROUND) {
                trial.survive(Plan.roundFrom(seed));
            }

            trial.report();
            assertThat(trial.tally().kinds()).containsExactlyInAnyOrder(Kind.values());
        });
    }
}
