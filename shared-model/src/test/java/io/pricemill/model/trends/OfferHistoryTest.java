package io.pricemill.model.trends;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfferHistoryTest {
    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");

    @ParameterizedTest
    @CsvSource({
        "0:100 30:80,                          REAL,          100, 30",
        "0:100 29:80,                          SHORT_HISTORY, 100, 29",
        "0:100 40:150 45:100,                  RAISED_FIRST,  100, 45",
        "0:100 40:150 45:120,                  RAISED_FIRST,  100, 45",
        "0:100 40:150 45:90,                   REAL,          100, 45",
        "0:100 10:150 39:120,                  RAISED_FIRST,  100, 39",
        "0:100 10:150 40:120,                  REAL,          150, 40",
        "0:100 40:80 41:80:out 42:80,          REAL,          100, 40",
        "0:100 35:1:out 40:80,                 REAL,          100, 40",
        "0:100 5:100:out 60:80,                SHORT_HISTORY, 100, 60",
        "0:100:out 35:100 40:80,               SHORT_HISTORY, 100, 40"
    })
    void aDropIsMeasuredAgainstTheLowestPayablePriceOfThe30DaysBefore(
            String points, Drop.Kind kind, String reference, int day) {
        Drop drop = history(points).drop().orElseThrow();

        assertThat(drop.kind()).isEqualTo(kind);
        assertThat(drop.reference()).isEqualByComparingTo(reference);
        assertThat(drop.at()).isEqualTo(day(day));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0:100",
                "0:80 1:100",
                "0:100 1:80 2:90",
                "0:100 1:80:out",
                "0:100 1:80 2:80:missing",
                "0:100 1:999:out 2:100",
                "0:100 1:80:eur"
            })
    void theseAreNoDrop(String points) {
        assertThat(history(points).drop()).isEmpty();
        assertThat(history(points).isRecordLow()).isFalse();
    }

    @Test
    void thePercentageIsNeverRoundedUp() {
        assertThat(history("0:100 40:80.01").drop().orElseThrow().percent()).isEqualTo("19.9");
    }

    @ParameterizedTest
    @CsvSource({"0:100 1:80, true", "0:80 50:100 99:80, false", "0:80 50:100 99:79, true", "0:1:out 1:100 2:80, true"})
    void aRecordLowIsBelowEveryPayablePriceBefore(String points, boolean expected) {
        assertThat(history(points).isRecordLow()).isEqualTo(expected);
    }

    @Test
    void theLowestIsItsFirstPayableSightingInTodaysCurrency() {
        OfferHistory history = history("0:5:eur 1:1:out 2:80 3:100 4:80 5:90");

        assertThat(history.lowest().orElseThrow().at()).isEqualTo(day(2));
        assertThat(history.firstSeen()).isEqualTo(day(0));
        assertThat(history.latest().at()).isEqualTo(day(5));
        assertThat(history("0:80:out").lowest()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "0:9:out 1:9, 1",
        "0:9:out 1:9 2:8 3:8:missing 4:8, 1",
        "0:9:out 1:9:missing 2:9, 2",
        "0:9:out 1:9 2:9:out 3:9, 3",
        "0:9,",
        "0:9 1:9:missing 2:9,",
        "0:9:out 1:9 2:9:out,"
    })
    void aRestockFollowsBeingSoldOutAndNotBeingMissing(String points, Integer day) {
        assertThat(history(points).restockedAt())
                .isEqualTo(Optional.ofNullable(day).map(OfferHistoryTest::day));
    }

    @ParameterizedTest
    @CsvSource({
        "0:129.99,              1.30,     true",
        "0:1.30,                129.99,   true",
        "0:1.50,                0.02,     true",
        "0:12990,               130,      true",
        "0:129.99,              13.00,    false",
        "0:100.00,              2.00,     false",
        "0:0.02,                0.01,     false",
        "0:129.99:eur,          1.30,     false",
        "0:129.99:unstated,     1.30,     true",
        "0:129.99:out,          1.30,     true",
        "0:100 1:99999:out,     100,      false",
        "0:100 1:1.00:out,      1.00,     false",
        "0:100 1:1.00:wild,     100,      false",
        "0:100 1:1.00:wild,     1.05,     true",
        "0:100 1:1.00:again2,   1.05,     false"
    })
    void aPriceIsWildIfItIsAHundredfoldFromTheBelievedOne(String earlier, BigDecimal price, boolean wild) {
        assertThat(WildPrices.isWild(history(earlier).points(), price, "USD")).isEqualTo(wild);
    }

    @Test
    void aWildPriceIsNoNewsUntilItsSecondSightingAndThenDatesFromThat() {
        OfferHistory waiting = history("0:100 35:100:out 40:1:wild");
        assertThat(waiting.drop()).isEmpty();
        assertThat(waiting.restockedAt()).isEmpty();
        assertThat(waiting.lowest().orElseThrow().price()).isEqualTo("100");

        OfferHistory confirmed = history("0:100 35:100:out 40:1:again60");
        assertThat(confirmed.drop().orElseThrow().at()).isEqualTo(day(60));
        assertThat(confirmed.restockedAt()).contains(day(60));
        assertThat(confirmed.isRecordLow()).isTrue();
    }

    @Test
    void aWildPriceThatIsNeverConfirmedIsNeitherAFormerPriceNorALow() {
        assertThat(history("0:100 1:10000:wild 50:100").drop()).isEmpty();
        assertThat(history("0:100 40:1:wild 41:100 42:80").isRecordLow()).isTrue();
        assertThat(history("0:100 40:10000:wild 41:80").drop())
                .contains(new Drop(
                        day(41), new BigDecimal(80), new BigDecimal(100), new BigDecimal(100), Drop.Kind.REAL));
    }

    /** Each point is {@code DAY:PRICE}, in stock and in dollars unless a third part says otherwise. */
    private static OfferHistory history(String points) {
        return new OfferHistory(
                Stream.of(points.split(" ", -1)).map(OfferHistoryTest::point).toList());
    }

    private static PricePoint point(String text) {
        String[] parts = (text + ":").split(":", -1);
        Availability availability = switch (parts[2]) {
            case "out" -> Availability.OUT_OF_STOCK;
            case "missing" -> Availability.MISSING;
            default -> Availability.IN_STOCK;
        };
        String currency = switch (parts[2]) {
            case "eur" -> "EUR";
            case "unstated" -> null;
            default -> "USD";
        };
        var point = new PricePoint(
                "alder", "1", day(Integer.parseInt(parts[0])), new BigDecimal(parts[1]), null, currency, availability);
        if (parts[2].startsWith("again")) {
            return point.asWild(day(Integer.parseInt(parts[2].substring("again".length()))));
        }
        return parts[2].equals("wild") ? point.asWild(null) : point;
    }

    private static Instant day(int number) {
        return START.plus(Duration.ofDays(number));
    }
}
