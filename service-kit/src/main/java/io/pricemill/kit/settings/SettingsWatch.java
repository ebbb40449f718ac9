package io.pricemill.kit.settings;

import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.PlainText;
import java.time.Duration;
import java.util.List;

/** Polls the configuration file, and reports whatever in it is not in force. */
public final class SettingsWatch implements Task {
    private static final String BAD_FILE = "with the configuration file";
    private static final String NEEDS_RESTART = "with settings that need a restart";
    private static final int LONGEST_PROBLEM = 500;

    private final FollowedSettings settings;
    private final Troubles troubles;

    public SettingsWatch(FollowedSettings settings, Troubles troubles) {
        this.settings = settings;
        this.troubles = troubles;
    }

    public static boolean reports(Heartbeat.Trouble trouble) {
        return trouble.task().equals(BAD_FILE) || trouble.task().equals(NEEDS_RESTART);
    }

    @Override
    public String name() {
        return "following the configuration";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(2);
    }

    @Override
    public void run() {
        settings.reread();
        settings.problem().ifPresentOrElse(this::reportBadFile, () -> troubles.clear(BAD_FILE));
        List<String> keys = settings.keysAwaitingRestart();
        if (keys.isEmpty()) {
            troubles.clear(NEEDS_RESTART);
        } else {
            troubles.report(
                    NEEDS_RESTART,
                    "The configuration has changed under %s. Restart Pricemill to apply that, or undo the change."
                            .formatted(String.join(", ", keys)));
        }
    }

    private void reportBadFile(String problem) {
        troubles.report(
                BAD_FILE,
                "The last good settings stay in force. Correct the file before the next start, which would refuse it.\n"
                        + PlainText.cut(problem, LONGEST_PROBLEM));
    }
}
