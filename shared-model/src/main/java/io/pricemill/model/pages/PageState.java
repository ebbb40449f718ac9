package io.pricemill.model.pages;

import io.pricemill.model.Coded;

/** What a run learned about one page. */
public enum PageState implements Coded {
    FETCHED,
    /** The shop says that it is as last read. */
    UNCHANGED,
    /** Listed, and left for a later run. */
    DEFERRED,
    FAILED,
    /** The shop answered 404 or 410. */
    GONE
}
