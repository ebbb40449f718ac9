package io.pricemill.acceptance.faults;

import static net.bytebuddy.matcher.ElementMatchers.named;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.faults.checking.Findings;
import io.pricemill.acceptance.faults.checking.Invariant;
import io.pricemill.acceptance.faults.injecting.Kind;
import io.pricemill.acceptance.faults.injecting.Plan;
import io.pricemill.kit.consuming.Inbox;
import io.pricemill.validator.runs.RunBuffer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the checker can fail: services without one of their safeguards pass until the fault that it guards against. */
class FaultMutants {
    private static final long SEED = Long.getLong("faults.seed", 0);

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    /** Leaves a method's work as it is, and has it answer true. */
    static final class AdmitEverything {
        private AdmitEverything() {}

        @Advice.OnMethodExit
        @SuppressWarnings({"unused", "UnusedVariable"}) // Byte Buddy returns what is assigned.
        static void exit(@Advice.Return(readOnly = false) boolean admitted) {
            admitted = true;
        }
    }

    @Test
    void withoutDeduplicationAnEventTakesEffectTwice() throws Exception {
        assertCaught(Inbox.class, Kind.DUPLICATE_RECORDS, Invariant.AN_EVENT_TAKES_EFFECT_ONCE);
    }

    @Test
    void withoutTheFenceAZombiesRunIsReleased() throws Exception {
        assertCaught(RunBuffer.class, Kind.ZOMBIE_COLLECTOR, Invariant.NO_SUPERSEDED_RUN_IS_RELEASED);
    }

    private void assertCaught(Class<?> safeguard, Kind fault, Invariant reason) throws Exception {
        Trial.conduct(folder, SEED, Optional.of(mutate(safeguard)), trial -> {
            trial.survive(List.of(Plan.of(SEED, List.of(Kind.SHOP_LIES))));

            trial.play(List.of(Plan.of(SEED, List.of(fault))));
            Findings findings = trial.judge();

            System.err.println(findings);
            assertThat(findings.brokenForGood()).contains(reason);
        });
    }

    private Path mutate(Class<?> safeguard) throws IOException {
        Path classes = folder.resolve("mutant");
        try (var mutant = new ByteBuddy()
                .redefine(safeguard)
                .visit(Advice.to(AdmitEverything.class).on(named("admit")))
                .make()) {
            mutant.saveIn(classes.toFile());
        }
        return classes;
    }
}
