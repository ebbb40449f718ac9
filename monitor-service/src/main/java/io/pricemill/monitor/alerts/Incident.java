package io.pricemill.monitor.alerts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A lasting condition, in the words of its alert. */
public record Incident(
        String name, String title, String text, @Nullable String command, Instant openedAt) {}
