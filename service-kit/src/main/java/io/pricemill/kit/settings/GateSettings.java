package io.pricemill.kit.settings;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The limits of the gate.
 *
 * @param minRatio the share of the last released count that a run must reach
 * @param minPeakRatio the same for the highest count of a week; null to follow {@code minRatio}
 * @param minIdRatio the share of the last released ids that a run must have; null to follow {@code minRatio}
 * @param maxCurrencyRatio the share of the offers read that may change currency
 * @param acceptAfter how many held runs in a row must agree to be accepted without the operator; 0 for never
 */
public record GateSettings(
        BigDecimal minRatio,
        @Nullable BigDecimal minPeakRatio,
        @Nullable BigDecimal minIdRatio,
        BigDecimal maxCurrencyRatio,
        PriceMove priceMove,
        int acceptAfter) {
    private static final BigDecimal USUAL_RATIO = new BigDecimal("0.8");
    private static final BigDecimal USUAL_PEAK_RATIO = new BigDecimal("0.7");
    private static final BigDecimal USUAL_ID_RATIO = new BigDecimal("0.5");
    private static final BigDecimal USUAL_CURRENCY_RATIO = new BigDecimal("0.1");
    private static final PriceMove USUAL_MOVE = new PriceMove(new BigDecimal("1.25"), new BigDecimal("0.8"), 20);

    public static final GateSettings DEFAULTS = new GateSettings(USUAL_RATIO);

    /**
     * A run is held if, of {@code offers} or more, this {@code ratio} moved by one {@code factor} or a greater one.
     *
     * @param factor above 1, or 0 if no move is held
     */
    public record PriceMove(BigDecimal factor, BigDecimal ratio, int offers) {
        public boolean isOff() {
            return factor.signum() == 0;
        }
    }

    /** The default limits, but for this one and those that follow it. */
    public GateSettings(BigDecimal minRatio) {
        this(minRatio, null, null, USUAL_CURRENCY_RATIO, USUAL_MOVE, 0);
    }

    public BigDecimal peakRatio() {
        return minPeakRatio == null ? following(USUAL_PEAK_RATIO) : minPeakRatio;
    }

    public BigDecimal idRatio() {
        return minIdRatio == null ? following(USUAL_ID_RATIO) : minIdRatio;
    }

    /** Whoever lowers {@code minRatio} wants a smaller run released, so the other counts give way in proportion. */
    private BigDecimal following(BigDecimal usual) {
        return usual.multiply(minRatio.min(USUAL_RATIO)).divide(USUAL_RATIO).stripTrailingZeros();
    }
}
