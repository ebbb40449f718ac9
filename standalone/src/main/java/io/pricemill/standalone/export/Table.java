package io.pricemill.standalone.export;

import io.pricemill.model.Service;
import java.util.Locale;

/** What can be exported. */
public enum Table {
    OFFERS,
    HISTORY,
    PRODUCTS,
    RUNS;

    /** The service whose views hold it. */
    public Service owner() {
        return this == RUNS ? Service.MONITOR : Service.MATCHER;
    }

    /** As typed on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
