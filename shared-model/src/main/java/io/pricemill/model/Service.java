package io.pricemill.model;

/** The five services. Each one's code names its schema, its topic and its migrations. */
public enum Service implements Coded {
    COLLECTOR,
    VALIDATOR,
    MATCHER,
    PUBLISHER,
    MONITOR
}
