package io.pricemill.kit.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.testkit.TestClock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void aFailingTaskIsRetriedAndReportedOnlyWhileItsFailureOutlastsTheGrace() {
        var clock = new TestClock("2026-07-25T12:00:00Z");
        var troubles = new Troubles(clock);
        var broken = new AtomicBoolean(true);
        var tries = new AtomicInteger();
        Task task = new Task() {
            @Override
            public String name() {
                return "counting";
            }

            @Override
            public Duration interval() {
                return Duration.ofDays(1);
            }

            @Override
            public void run() {
                tries.incrementAndGet();
                if (broken.get()) {
                    throw new StackOverflowError("too deep");
                }
            }
        };
        var workers = new Workers(Service.MONITOR, List.of(task), troubles);
        workers.start();
        try {
            await().until(() -> tries.get() >= 2);
            assertThat(troubles.current()).isEmpty();

            clock.advance(Duration.ofSeconds(30));
            assertThat(troubles.current())
                    .containsExactly(new Heartbeat.Trouble("counting", "StackOverflowError: too deep"));

            broken.set(false);
            await().until(() -> troubles.current().isEmpty());
        } finally {
            workers.stop();
        }
    }
}
