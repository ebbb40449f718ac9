package io.pricemill.matching;

/** What joins two offers, strongest first. */
public enum Basis {
    OPERATOR,
    BARCODE,
    /** The same brand and part number. */
    PART_NUMBER,
    /** The wording, with the price. */
    TEXT
}
