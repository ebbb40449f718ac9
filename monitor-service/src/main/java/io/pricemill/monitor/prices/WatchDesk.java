package io.pricemill.monitor.prices;

import io.pricemill.kit.settings.WatchForm;
import java.util.List;
import org.springframework.stereotype.Component;

/** Lists, adds and removes price watches. It needs only the database. A refusal is a {@link UsageException}. */
@Component
public class WatchDesk {
    /** The configured ones, and then the stored ones, oldest first. */
    public List<ListedWatch> list() {
        throw new UnsupportedOperationException();
    }

    /** A refusal has a line for each mistake. */
    public ListedWatch add(WatchForm form) {
        throw new UnsupportedOperationException();
    }

    public ListedWatch remove(String name) {
        throw new UnsupportedOperationException();
    }
}
