package io.pricemill.acceptance.faults;

import io.pricemill.acceptance.compose.Launcher;
import io.pricemill.acceptance.compose.Stack;
import io.pricemill.acceptance.faults.injecting.Disks;
import io.pricemill.acceptance.faults.injecting.Outside;
import io.pricemill.acceptance.faults.market.Market;
import io.pricemill.acceptance.support.Operator;
import io.pricemill.simulator.pages.FakePages;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;

/** A running stack with two collectors, and the simulated world around it. */
final class Rig implements AutoCloseable {
    private static final int COLLECTORS = 2;

    final Operator operator;
    final Market market;
    final Outside outside = new Outside();
    final Disks disks;
    final Stack stack;

    Rig(Path folder, long seed, Optional<Path> classesAhead) throws Exception {
        operator = new Operator(folder);
        market = new Market(seed);
        operator.configure(outside.discord(), schedule() + outside.siteConfiguration(), market.configuration());
        disks = Disks.in(folder);
        Map<String, String> dotEnv =
                Map.of("DISCORD_WEBHOOK", outside.discord().url().toString(), "CLOUDFLARE_API_TOKEN", FakePages.TOKEN);
        stack = new Stack(folder, dotEnv, new Launcher(disks.namespace(), classesAhead, false));
        stack.environmentOf("cli").forEach(operator::with);
    }

    void up() throws Exception {
        stack.up(COLLECTORS);
    }

    /** The next slot is as far away as it can be. */
    private static String schedule() {
        LocalTime past = LocalTime.now(ZoneOffset.UTC).minusHours(1).truncatedTo(ChronoUnit.HOURS);
        return "schedule: { zone: UTC, at: [\"%s\"] }\n".formatted(past);
    }

    @Override
    public void close() throws Exception {
        try (market;
                outside) {
            stack.close();
        } finally {
            disks.remove();
        }
    }
}
