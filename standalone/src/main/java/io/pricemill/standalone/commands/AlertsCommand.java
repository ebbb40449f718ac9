package io.pricemill.standalone.commands;

import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Destination;
import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.monitor.alerts.ChannelTrial;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** {@code alerts test}. */
@Command(
        name = "alerts",
        description = "Look after the channels that take alerts.",
        synopsisSubcommandLabel = "COMMAND")
public final class AlertsCommand {
    private static final Set<String> CHANNEL_KEYS = Stream.of("alerts.", "alerts.prices.")
            .flatMap(section -> Stream.of(Channel.values()).map(channel -> section + channel.code()))
            .flatMap(key -> Stream.of(key, key + ".url", key + ".token"))
            .collect(toSet());

    private final Invocation invocation;

    public AlertsCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Command(name = "test", description = "Send one message to each configured channel, and say what came of it.")
    int test() throws InterruptedException {
        List<Destination> destinations =
                invocation.settingsFor(CHANNEL_KEYS).alerts().destinations();
        if (destinations.isEmpty()) {
            throw new UsageException(
                    "%s names no channel, so alerts reach nobody. Add alerts.discord, alerts.ntfy or alerts.webhook."
                            .formatted(invocation.options().config()));
        }
        invocation.stop().needsNoNotice();
        boolean allDelivered = true;
        for (Destination destination : destinations) {
            ChannelTrial trial = ChannelTrial.of(destination, Instant.now());
            invocation.terminal().result(destination.key() + ": " + trial.outcome());
            allDelivered &= trial.delivered();
        }
        return allDelivered ? ExitStatus.DONE : ExitStatus.FAILED;
    }
}
