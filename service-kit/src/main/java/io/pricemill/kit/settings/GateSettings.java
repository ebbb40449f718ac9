package io.pricemill.kit.settings;

import java.math.BigDecimal;

/** The share of the last released count that a run must reach. */
public record GateSettings(BigDecimal minRatio) {
    public static final GateSettings DEFAULTS = new GateSettings(new BigDecimal("0.8"));
}
