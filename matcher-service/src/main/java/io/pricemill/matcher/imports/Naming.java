package io.pricemill.matcher.imports;

import io.pricemill.model.Coded;

/** The column by which a file names its offers. */
public enum Naming implements Coded {
    ID,
    SKU,
    URL
}
