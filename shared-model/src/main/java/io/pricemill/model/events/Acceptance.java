package io.pricemill.model.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a run was released against the gate.
 *
 * @param waived the rules that it broke
 * @param agreeingRuns how many runs in a row agreed, if {@code gate.accept-after} accepted it; null if the operator did
 */
public record Acceptance(List<HoldReason> waived, @Nullable Integer agreeingRuns) {}
