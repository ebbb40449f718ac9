package io.pricemill.model.products;

import io.pricemill.model.Coded;

/** What an operator can ask of the matcher. */
public enum CorrectionKind implements Coded {
    MERGE,
    SPLIT
}
