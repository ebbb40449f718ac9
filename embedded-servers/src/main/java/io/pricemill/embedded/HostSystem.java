package io.pricemill.embedded;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.SystemUtils;

/** The kinds of machine, and what the embedded servers do differently on each. */
public enum HostSystem {
    LINUX_X86_64,
    LINUX_ARM64,
    MACOS,
    WINDOWS,
    OTHER;

    private static final Duration NEVER = Duration.ofDays(36_500);

    static HostSystem current() {
        return of(SystemUtils.OS_NAME, SystemUtils.OS_ARCH);
    }

    /** By Java's {@code os.name} and {@code os.arch}. */
    public static HostSystem of(String name, String architecture) {
        if (name.startsWith("Mac")) {
            return MACOS;
        }
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return switch (name + " " + architecture) {
            case "Linux amd64", "Linux x86_64" -> LINUX_X86_64;
            case "Linux aarch64" -> LINUX_ARM64;
            default -> OTHER;
        };
    }

    /** The resource that holds PostgreSQL's programs. The macOS ones are universal, and Windows on Arm emulates. */
    public Optional<String> postgresArchive() {
        return switch (this) {
            case LINUX_X86_64 -> Optional.of("postgres-linux-x86_64.txz");
            case LINUX_ARM64 -> Optional.of("postgres-linux-arm_64.txz");
            case MACOS -> Optional.of("postgres-darwin-x86_64.txz");
            case WINDOWS -> Optional.of("postgres-windows-x86_64.txz");
            case OTHER -> Optional.empty();
        };
    }

    public String executable(String program) {
        return this == WINDOWS ? program + ".exe" : program;
    }

    /** What a shell still interprets between double quotes, which is how initdb and pg_ctl hand it their paths. */
    String shellCharacters() {
        return this == WINDOWS ? "%" : "\"$`\\\n";
    }

    /** On macOS a plain fsync leaves the data in the drive's cache. */
    List<String> postgresSettings() {
        return this == MACOS ? List.of("wal_sync_method=fsync_writethrough") : List.of();
    }

    /**
     * Kafka renames a segment's mapped files to delete or compact it. Windows refuses that, and Kafka then halts. So
     * there it keeps every segment.
     */
    Map<String, String> brokerSettings() {
        if (this != WINDOWS) {
            return Map.of();
        }
        return Map.of(
                "log.cleaner.enable", "false",
                "log.initial.task.delay.ms", Long.toString(NEVER.toMillis()),
                "metadata.max.retention.bytes", "-1",
                "metadata.max.retention.ms", "-1");
    }
}
