package io.pricemill.validator.gate;

import io.pricemill.model.Coded;
import io.pricemill.model.events.HoldReason;
import java.math.BigDecimal;

/** The rules of the gate. Their codes are stored in verdicts, so they never change. */
public enum Rule implements Coded {
    COUNT,
    EROSION,
    IDS,
    CURRENCY,
    PRICES;

    HoldReason broken(int measured, int limit, String text) {
        return broken(BigDecimal.valueOf(measured), BigDecimal.valueOf(limit), text);
    }

    HoldReason broken(BigDecimal measured, BigDecimal limit, String text) {
        return new HoldReason(code(), measured, limit, text);
    }
}
