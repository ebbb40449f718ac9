package io.pricemill.standalone.hosting;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import ch.qos.logback.core.rolling.RollingPolicyBase;
import ch.qos.logback.core.rolling.RolloverFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps the newest full logs, numbered from 1. Logback's own policy takes their path as a pattern, in which a folder's
 * brackets and percent signs cannot be escaped.
 */
final class OldLogs extends RollingPolicyBase {
    private static final int KEPT = 3;

    private final Path log;

    OldLogs(Path log) {
        this.log = log.toAbsolutePath();
    }

    @Override
    public String getActiveFileName() {
        return log.toString();
    }

    @Override
    public void rollover() {
        try {
            for (int age = KEPT; age > 0; age--) {
                if (Files.exists(aged(age - 1))) {
                    Files.move(aged(age - 1), aged(age), REPLACE_EXISTING);
                }
            }
        } catch (IOException e) {
            throw new RolloverFailure("Cannot set " + log + " aside", e);
        }
    }

    private Path aged(int age) {
        return age == 0 ? log : log.resolveSibling(log.getFileName() + "." + age);
    }
}
