package io.pricemill.kit.settings;

import io.pricemill.kit.work.Failures;
import io.pricemill.model.Service;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Settings that take their shops from each good version of the file. */
public final class FollowedSettings implements LiveSettings {
    private static final Logger LOG = LoggerFactory.getLogger(FollowedSettings.class);

    /** A file that is still being written can be valid and lack shops, so new text must stay the same this long. */
    private static final Duration SETTLING = Duration.ofSeconds(1);

    /** The wait between two looks at a file that has changed. */
    interface Pause {
        void await() throws InterruptedException;
    }

    /** The file's text, or why it has none. */
    private record Look(String text, @Nullable String problem) {}

    private final Path file;
    private final Function<String, Settings> parser;
    private final Service keeper;
    private final Pause settling;
    private Look last;
    private volatile Settings current;
    private volatile @Nullable String problem;
    private volatile List<String> keysAwaitingRestart = List.of();

    FollowedSettings(Path file, Function<String, Settings> parser, Service keeper, Pause settling) {
        this.file = file;
        this.parser = parser;
        this.keeper = keeper;
        this.settling = settling;
        this.last = new Look(SettingsText.read(file), null);
        this.current = parser.apply(last.text());
    }

    /**
     * Loads the file as {@link SettingsFile#load} does.
     *
     * @param keeper the one service of this process that polls the file and reports its troubles
     */
    public static FollowedSettings load(
            Path file, Map<String, String> environment, Collection<String> platformNames, Service keeper) {
        return new FollowedSettings(
                file,
                text -> SettingsFile.parse(file, text, new Variables(environment), platformNames),
                keeper,
                () -> Thread.sleep(SETTLING.toMillis()));
    }

    public boolean isKeptBy(Service service) {
        return service == keeper;
    }

    @Override
    public Settings current() {
        return current;
    }

    @Override
    public synchronized Settings reread() {
        Look look = look();
        if (!look.equals(last) && staysTheSame(look)) {
            last = look;
            if (look.problem() == null) {
                adopt(look.text());
            } else {
                refuse(look.problem());
            }
        }
        return current;
    }

    /** Why the file, as it was last seen, cannot be used. */
    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** The top-level keys whose values in the file are not those in force. */
    List<String> keysAwaitingRestart() {
        return keysAwaitingRestart;
    }

    private Look look() {
        try {
            return new Look(SettingsText.read(file), null);
        } catch (SettingsException e) {
            return new Look("", Failures.describe(e));
        }
    }

    private boolean staysTheSame(Look look) {
        try {
            settling.await();
            return look.equals(look());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void adopt(String text) {
        Settings written;
        try {
            written = parser.apply(text);
        } catch (SettingsException e) {
            refuse(Failures.describe(e));
            return;
        }
        problem = null;
        keysAwaitingRestart = StartKeys.differing(current, written);
        current = current.withShops(written.shops());
        LOG.info("Read {} again. Shops: {}", file, written.shops().size());
    }

    private void refuse(String reason) {
        problem = reason;
        LOG.error("The last good settings stay in force. {}", reason);
    }
}
