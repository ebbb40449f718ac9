package io.pricemill.standalone.offerfile;

import java.util.Locale;

/** What comes between a price's units and its cents. */
public enum DecimalMark {
    POINT,
    COMMA;

    /** As typed on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
