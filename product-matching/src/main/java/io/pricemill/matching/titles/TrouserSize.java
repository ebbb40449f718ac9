package io.pricemill.matching.titles;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A waist and a leg length: 32x34, W32 L34 or 32W x 34L.
 *
 * @param end the index after its last token
 */
record TrouserSize(double waist, double leg, int end) {
    private static final Unit WAIST = new Unit("w", Dimension.WAIST, 1, false);
    private static final Unit INSEAM = new Unit("l", Dimension.INSEAM, 1, false);

    static @Nullable TrouserSize at(Line line, int at) {
        if (line.is(at, "w")) {
            int mark = line.is(at + 2, "x") ? at + 3 : at + 2;
            return line.is(mark, "l") || line.is(mark, "xl") ? of(line, at + 1, mark + 1, mark + 2) : null;
        }
        if (line.is(at + 1, "w")) {
            int leg = line.is(at + 2, "x") ? at + 3 : at + 2;
            return line.is(leg + 1, "l") ? of(line, at, leg, leg + 2) : null;
        }
        boolean bare = line.is(at + 1, "x") && line.isGlued(at + 1) && line.unitAt(at + 3) == null;
        return bare ? of(line, at, at + 2, at + 3) : null;
    }

    private static @Nullable TrouserSize of(Line line, int waist, int leg, int end) {
        return fits(line.numberAt(waist)) && fits(line.numberAt(leg))
                ? new TrouserSize(line.numberAt(waist), line.numberAt(leg), end)
                : null;
    }

    private static boolean fits(double inches) {
        return inches >= 24 && inches <= 46;
    }

    List<Measure> measures() {
        return List.of(new Measure(waist, WAIST), new Measure(leg, INSEAM));
    }
}
