package io.pricemill.matching.benchmark;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What near twins have in common. No two lines share a brand, name and model.
 *
 * @param home the shop around which it is sold
 */
record Line(
        Goods goods,
        String brand,
        List<String> name,
        @Nullable Model model,
        Term type,
        double dollars,
        int home) {

    /** A model code such as {@code WH-1000X}. */
    record Model(String series, int number, String suffix) {
        String written(String joint) {
            return series + joint + number + suffix;
        }
    }
}
