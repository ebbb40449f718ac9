package io.pricemill.model.events;

import java.math.BigDecimal;

/** A gate rule that a run broke: a stable code, what was measured, the limit, and a sentence with both. */
public record HoldReason(String rule, BigDecimal measured, BigDecimal limit, String text) {}
