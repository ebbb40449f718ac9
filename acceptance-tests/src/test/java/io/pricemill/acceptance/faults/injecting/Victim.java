package io.pricemill.acceptance.faults.injecting;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Program;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** A process that faults strike, one at a time. */
final class Victim {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private final String name;
    private final Supplier<Program> process;
    private final Step start;
    private final Callable<Boolean> answers;

    Victim(String name, Supplier<Program> process, Step start, Callable<Boolean> answers) {
        this.name = name;
        this.process = process;
        this.start = start;
        this.answers = answers;
    }

    /** Returns once it answers again. */
    void kill(Step whileDead) throws Exception {
        kill(() -> {}, whileDead);
    }

    synchronized void kill(Step before, Step whileDead) throws Exception {
        before.take();
        alive().killWithChildren();
        whileDead.take();
        revive();
    }

    synchronized void freeze(Step whileFrozen) throws Exception {
        Program frozen = alive();
        frozen.freeze();
        try {
            whileFrozen.take();
        } finally {
            frozen.thaw();
        }
    }

    /** For a fault that it may die of. */
    synchronized void endanger(Step fault) throws Exception {
        fault.take();
        revive();
    }

    /** As compose's restart policy does: a service exits if it starts while a server is away. */
    private void revive() throws InterruptedException {
        boolean revived = Waits.within(Waits.PATIENCE, BETWEEN_LOOKS, () -> {
            if (!process.get().handle().isAlive()) {
                start.take();
            }
            return answers.call();
        });
        assertThat(revived).as("the %s answers again", name).isTrue();
    }

    Program alive() {
        assertThat(process.get().handle().isAlive())
                .as("the %s has not died by itself", name)
                .isTrue();
        return process.get();
    }
}
