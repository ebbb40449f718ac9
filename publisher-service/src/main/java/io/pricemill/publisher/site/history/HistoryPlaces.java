package io.pricemill.publisher.site.history;

import java.io.IOException;

/** Hears, in id order, where in the products' files each history was written. */
public interface HistoryPlaces {
    /** For a build that no later one reuses. */
    HistoryPlaces UNHEARD = (product, history, fileNumber, offset) -> {};

    void placed(long product, ProductHistory.Rendered history, long fileNumber, int offset) throws IOException;
}
