package io.pricemill.platforms.markup;

/** Where a page may state its price, most trusted first. */
enum Source {
    JSON_LD("json-ld"),
    MICRODATA("microdata"),
    RDFA("rdfa"),
    OPEN_GRAPH("open-graph"),
    /** State in a known platform's shape. */
    PLATFORM_STATE("embedded-state"),
    /** State whose meaning is inferred from its keys. */
    GENERAL_STATE("embedded-state"),
    VISIBLE_PAGE("visible-page");

    private final String label;

    Source(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }
}
