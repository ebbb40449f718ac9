package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.Service;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.runs.Controls;
import java.io.IOException;
import java.time.Clock;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands that record one action on a shop. They need only the database, and wait for nothing. */
public abstract class ShopCommand implements Callable<Integer> {
    final Invocation invocation;

    @Parameters(paramLabel = "SHOP", description = "The shop's id in the configuration.")
    private String shop = "";

    ShopCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    abstract Controls.Done act(Controls controls, ShopSettings shop);

    void advise(StoredData data) {}

    @Override
    public Integer call() throws IOException {
        ShopSettings named = invocation.requireShop(invocation.settingsFor(Set.of("shops[].id")), shop);
        return StoredData.use(invocation, data -> {
            try (var monitorSchema = data.open(Service.MONITOR)) {
                Controls controls = Desk.controlsOn(monitorSchema, Clock.systemUTC());
                invocation.terminal().result(act(controls, named).message());
            }
            advise(data);
            return ExitStatus.DONE;
        });
    }

    /** {@code crawl SHOP}. */
    @Command(name = "crawl", description = "Ask for a shop to be crawled now.")
    public static final class Crawl extends ShopCommand {
        public Crawl(Invocation invocation) {
            super(invocation);
        }

        @Override
        Controls.Done act(Controls controls, ShopSettings shop) {
            return controls.crawl(shop);
        }

        @Override
        void advise(StoredData data) {
            Installation.Commands commands = invocation.commands();
            invocation
                    .terminal()
                    .note(
                            data.isInUse()
                                    ? "Follow it with: " + commands.line("status")
                                    : "Pricemill is not running. The crawl starts with: " + commands.line("run"));
        }
    }

    /** {@code pause SHOP}. */
    @Command(name = "pause", description = "Stop crawling a shop until it is resumed.")
    public static final class Pause extends ShopCommand {
        public Pause(Invocation invocation) {
            super(invocation);
        }

        @Override
        Controls.Done act(Controls controls, ShopSettings shop) {
            return controls.pause(shop.id());
        }
    }

    /** {@code resume SHOP}. */
    @Command(name = "resume", description = "Crawl a paused shop on the schedule again.")
    public static final class Resume extends ShopCommand {
        public Resume(Invocation invocation) {
            super(invocation);
        }

        @Override
        Controls.Done act(Controls controls, ShopSettings shop) {
            return controls.resume(shop.id());
        }
    }

    /** {@code dismiss SHOP}. */
    @Command(name = "dismiss", description = "Agree that a shop's held run is damaged, and end its reminders.")
    public static final class Dismiss extends ShopCommand {
        public Dismiss(Invocation invocation) {
            super(invocation);
        }

        @Override
        Controls.Done act(Controls controls, ShopSettings shop) {
            return controls.dismiss(shop.id());
        }
    }
}
