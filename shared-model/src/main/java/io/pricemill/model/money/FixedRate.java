package io.pricemill.model.money;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A rate from the configuration: one unit of {@code from} is {@code worth} units of {@code to}, and the other way round. */
public record FixedRate(
        String from, String to, BigDecimal worth, @Nullable LocalDate date) {}
