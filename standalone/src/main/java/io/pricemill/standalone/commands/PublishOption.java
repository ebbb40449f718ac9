package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.settings.Settings;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import picocli.CommandLine.Option;

/** How a change to the products reaches the site. */
final class PublishOption {
    @Option(names = "--no-publish", description = "Do not wait for the site. It is quicker for a series of changes.")
    private boolean later;

    /** The change is stored by now, so a failure here loses nothing. */
    int publish(StoredData data, Settings settings, Terminal terminal) throws IOException {
        if (later) {
            terminal.note("Stored. A running instance publishes it in a few seconds; otherwise the next run does.");
            return ExitStatus.DONE;
        }
        return data.supervise(settings, supervisor -> {
            boolean live = supervisor.publish();
            supervisor.deliverAlerts();
            if (!live) {
                terminal.note("The change is stored, but is not on the site yet. The next publication includes it.");
            }
            return live ? ExitStatus.DONE : ExitStatus.FAILED;
        });
    }
}
