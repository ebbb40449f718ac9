package io.pricemill.standalone.offerfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The lines are a date, a price and a currency. Each is refused with a reason, or reads the same written plainly. */
public final class CellsFuzzer {
    private static final Instant EARLIEST = Instant.parse("1990-01-01T00:00:00Z");
    private static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");
    private static final ZoneId ZONE = ZoneId.of("America/Sao_Paulo");
    private static final List<DateOrder> ORDERS = Arrays.asList(null, DateOrder.DMY, DateOrder.MDY, DateOrder.YMD);

    private CellsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String[] cells = (new String(input, UTF_8) + "\n\n").split("\n", -1);
        checkDate(cells[0], ORDERS.get(input.length % ORDERS.size()));
        checkPrice(cells[1], cells[2].isEmpty() ? null : cells[2]);
    }

    private static void checkDate(String cell, DateOrder order) {
        var moments = new Moments(new Dates(order, NOW), ZONE, NOW);
        moments.learnFrom(cell);
        unlessRefused(() -> moments.read(cell)).ifPresent(at -> {
            assertThat(at).isBetween(EARLIEST, NOW.plus(Duration.ofDays(1)));
            assertThat(moments.read(at.toString())).isEqualTo(at);
        });
    }

    private static void checkPrice(String cell, String currency) {
        unlessRefused(() -> amount(cell, currency)).ifPresent(amount -> {
            assertThat(amount).isPositive();
            assertThat(cell).doesNotStartWith("-").doesNotStartWith("−");
            assertThat(amount(amount.toPlainString(), null)).isEqualByComparingTo(amount);
        });
    }

    private static BigDecimal amount(String cell, String currency) {
        Prices.Price price = Prices.assumingNothing().read(cell, currency);
        return price.ambiguous() == null ? price.amount() : Prices.withMark(price.ambiguous(), DecimalMark.POINT);
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> reader) {
        try {
            return Optional.ofNullable(reader.get());
        } catch (Unreadable refused) {
            assertThat(refused.problem()).isNotBlank();
            return Optional.empty();
        }
    }
}
