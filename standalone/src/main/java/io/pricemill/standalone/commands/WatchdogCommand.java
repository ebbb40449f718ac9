package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Arguments;
import io.pricemill.standalone.watchdog.Watchdog;
import java.net.URI;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

/** {@code watchdog SITE_URL}. It starts no server and reads no configuration. */
@Command(name = "watchdog", description = "Check a live site from another machine, and tell Discord if it is stale.")
public final class WatchdogCommand implements Callable<Integer> {
    private static final String VARIABLE = "DISCORD_WEBHOOK";
    private static final String USAGE = "Write: watchdog SITE_URL --discord WEBHOOK [--max-age 20h]";

    private final Invocation invocation;

    @Parameters(paramLabel = "SITE_URL", description = "The site's public address.")
    private String site = "";

    @Option(
            names = "--discord",
            paramLabel = "WEBHOOK",
            description = "Where to alert. By default, the variable DISCORD_WEBHOOK.")
    private @Nullable String discord;

    @Option(names = "--max-age", paramLabel = "TIME", description = "The age at which data is stale. By default, 20h.")
    private String maxAge = "20h";

    /** Caught here, because the parser would quote a misplaced webhook. */
    @Unmatched
    private List<String> strays = new ArrayList<>();

    public WatchdogCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws InterruptedException {
        invocation.stop().needsNoNotice();
        if (!strays.isEmpty()) {
            throw new UsageException("There is an unknown option or an extra argument. " + USAGE);
        }
        if (site.contains("/webhooks/") || maxAge.contains("/")) {
            throw new UsageException("An address is in the wrong place. " + USAGE);
        }
        URI address = Arguments.siteUrl(site.replaceFirst("/status\\.json$", "/"));
        Watchdog.Report report = new Watchdog(address, Arguments.age(maxAge), webhook(), Clock.systemUTC()).check();
        invocation.terminal().result(report.finding());
        if (report.undelivered() != null) {
            invocation.terminal().note("The alert was not delivered: Discord " + report.undelivered() + ".");
        }
        return report.fresh() ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private URI webhook() {
        String text =
                discord != null ? discord : invocation.environment().variables().getOrDefault(VARIABLE, "");
        if (text.isBlank()) {
            throw new UsageException("There is nowhere to alert. Give --discord WEBHOOK, or set " + VARIABLE + ".");
        }
        return Arguments.webhook(text);
    }
}
