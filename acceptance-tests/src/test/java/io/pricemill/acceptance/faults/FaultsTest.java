package io.pricemill.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.faults.injecting.Kind;
import io.pricemill.acceptance.faults.injecting.Plan;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Three seeds, which have every kind of fault between them. */
class FaultsTest {
    private static final long FIRST_SEED = Long.getLong("faults.seed", 0);

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    void everyKindOfFaultLeavesNoRowLostDoubledOrWrong() throws Exception {
        Trial.conduct(folder, FIRST_SEED, Optional.empty(), trial -> {
            trial.survive(Plan.roundFrom(FIRST_SEED));

            trial.report();
            assertThat(trial.tally().kinds()).containsExactlyInAnyOrder(Kind.values());
        });
    }
}
