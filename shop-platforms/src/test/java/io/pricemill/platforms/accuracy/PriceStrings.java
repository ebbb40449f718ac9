package io.pricemill.platforms.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.platforms.Recordings;
import io.pricemill.platforms.money.PriceText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The price strings that the authors of price-parser took from randomly sampled pages, and labelled. */
final class PriceStrings {

    private static final Set<String> SAMPLED = Set.of("sample-1", "sample-2", "sample-3", "no-price", "no-currency");

    record Labelled(String text, String hint, Optional<BigDecimal> amount) {

        Optional<BigDecimal> read() {
            return PriceText.amount(text, PriceText.currency(hint, null).orElse(null));
        }

        boolean isReadRight() {
            return read().map(BigDecimal::stripTrailingZeros).equals(amount.map(BigDecimal::stripTrailingZeros));
        }
    }

    private PriceStrings() {}

    static List<Labelled> sampled() {
        return new String(Recordings.bytes("ground-truth/price-strings.tsv"), UTF_8)
                .lines()
                .map(line -> line.split("\t", -1))
                .filter(cells -> SAMPLED.contains(cells[6]))
                .map(cells -> new Labelled(
                        cells[0],
                        cells[1],
                        Optional.of(cells[2]).filter(cell -> !cell.isEmpty()).map(BigDecimal::new)))
                .toList();
    }
}
