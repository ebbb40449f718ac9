package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.Environment;
import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.OperatorException;
import io.pricemill.publisher.publishing.Publishing;
import io.pricemill.simulator.demo.DemoMarket;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.ecb.FakeEcb;
import io.pricemill.standalone.demo.DemoFolder;
import io.pricemill.standalone.demo.RewoundClock;
import io.pricemill.standalone.hosting.DataFolder;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.Ports;
import io.pricemill.standalone.hosting.Servers;
import io.pricemill.standalone.supervising.Round;
import io.pricemill.standalone.supervising.Supervisor;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code demo}: the real pipeline against made-up shops, with a clock that starts eight weeks ago. */
@Command(name = "demo", description = "Run everything against simulated shops, and serve the site.")
public final class DemoCommand implements Callable<Integer> {
    /** The last gap is short, so that the blocked shop's prices are not yet stale. */
    private static final List<Integer> PAST_DAYS = List.of(0, 10, 20, 29, 37, 44, 50, 55);

    private final Invocation invocation;
    private final Terminal terminal;

    public DemoCommand(Invocation invocation) {
        this.invocation = invocation;
        this.terminal = invocation.terminal();
    }

    @Override
    public Integer call() throws IOException {
        Path data = invocation.options().dataOr(Path.of("demo-data"));
        Ports ports = Ports.from(invocation.environment());
        var demoFolder = new DemoFolder(data);
        demoFolder.mark();
        var clock = new RewoundClock(DemoMarket.LAST_DAY);
        // Made-up prices must never reach the servers of a real installation.
        try (DataFolder folder = invocation.dataFolder(data);
                var market = new DemoMarket();
                var discord = new FakeDiscord();
                var ecb = new FakeEcb(clock);
                Servers servers = new Servers(folder, new Environment(Map.of()))) {
            folder.claimForInstance();
            terminal.note(
                    "This is a demo: its shops, products, prices and rates are all made up, and it uses no network.");
            servers.discard();
            Path config = demoFolder.writeConfiguration(market, discord.url(), ecb.url());
            servers.start();
            var installation = new Installation(
                    invocation.settings(config),
                    servers.database(),
                    servers.broker(),
                    data,
                    clock,
                    Installation.Mode.ON_REQUEST,
                    invocation.commands(config, data));
            try (Pipeline pipeline = Pipeline.start(installation, ports)) {
                servers.share();
                Supervisor supervisor = invocation.supervise(pipeline, installation.settings());
                makeHistory(supervisor, market, clock);
                blockOneShop(supervisor, market, discord, Round.beginning(clock));
                pipeline.fromPublisher(Publishing.class).stopWaitingForRequests();
                supervisor.printAddresses();
                terminal.note(
                        "Try in another terminal: " + installation.commands().line("export history"));
                terminal.note("Press Ctrl-C to stop.");
                supervisor.followUntilStopped(servers.longestOutage(installation.settings()));
            }
        }
        return ExitStatus.DONE;
    }

    private void makeHistory(Supervisor supervisor, DemoMarket market, RewoundClock clock) {
        for (int day : PAST_DAYS) {
            clock.setDaysAgo(DemoMarket.LAST_DAY - day);
            market.showDay(day);
            terminal.note("Crawling %d shops as they were on %s"
                    .formatted(market.shops().size(), LocalDate.now(clock)));
            require(supervisor.crawlEveryShopQuietly(Round.beginning(clock)));
        }
        clock.setDaysAgo(0);
        market.showDay(DemoMarket.LAST_DAY);
    }

    private void blockOneShop(Supervisor supervisor, DemoMarket market, FakeDiscord discord, Round today) {
        terminal.note("\nToday " + market.block() + " blocks the crawler after its first page.");
        require(supervisor.crawlEveryShop(today));
        supervisor.awaitRates();
        require(supervisor.publish());
        supervisor.deliverAlerts();
        terminal.note("The simulated Discord channel has received %d alert(s)."
                .formatted(discord.messages().size()));
        supervisor.printSummary();
    }

    private static void require(boolean done) {
        if (!done) {
            throw new OperatorException("The demo could not go on, for the reason above.");
        }
    }
}
