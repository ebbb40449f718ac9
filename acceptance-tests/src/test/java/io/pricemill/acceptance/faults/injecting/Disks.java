package io.pricemill.acceptance.faults.injecting;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The disks of the database and the site, which can be made to take no more. */
public interface Disks {
    String NO_SPACE = "No space left on device";

    /** Real ones where the machine allows it, unless {@code -Dfaults.stand-ins} is given. */
    static Disks in(Path folder) throws Exception {
        Optional<Disks> real = Boolean.getBoolean("faults.stand-ins") ? Optional.empty() : SmallDisks.mount(folder);
        return real.isPresent() ? real.get() : new StandInDisks(folder);
    }

    /** The words that run a command where it sees these disks. */
    List<String> namespace();

    /** Keeps the database from writing for as long as the step takes. It logs {@link #NO_SPACE}. */
    void whileDatabaseIsFull(JdbcClient jdbc, Step step) throws Exception;

    /** Keeps the publisher from writing for as long as the step takes. */
    void whileSiteIsFull(Step step) throws Exception;

    /** Once nothing uses them. */
    void remove() throws Exception;
}
