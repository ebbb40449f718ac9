package io.pricemill.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matcher.imports.Series;
import io.pricemill.model.OperatorException;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.standalone.offerfile.HistoryDialect;
import io.pricemill.standalone.offerfile.HistoryFile;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;

/** A table for {@code import history} gives each offer's positive prices in order of time, or a refusal. */
public final class HistoryFileFuzzer {
    private static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");
    private static final HistoryDialect DIALECT =
            new HistoryDialect(UTF_8, ZoneId.of("Europe/Berlin"), null, null, null, null);

    private HistoryFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try {
            HistoryFile.read(Scratch.holding(input), DIALECT, NOW).series().forEach(HistoryFileFuzzer::check);
        } catch (OperatorException refused) {
            assertThat(refused.getMessage()).startsWith("Cannot read ");
        }
    }

    private static void check(Series series) {
        assertThat(series.rows().stream().map(PricePoint::at).toList())
                .isNotEmpty()
                .isSorted();
        for (PricePoint point : series.rows()) {
            assertThat(point.price()).isPositive();
            assertThat(point.id()).isNotEmpty().doesNotContain("\0");
            assertThat(point.shop()).isNotEmpty().doesNotContain("\0");
        }
    }
}
