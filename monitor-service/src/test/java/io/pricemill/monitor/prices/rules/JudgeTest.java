package io.pricemill.monitor.prices.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.money.Exchange;
import io.pricemill.model.money.Rate;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.trends.OfferHistory;
import io.pricemill.model.trends.WildPrices;
import io.pricemill.model.watches.Finding;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.Target;
import io.pricemill.model.watches.WatchedOffer;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One offer through a release a day. Each step is a price, which may be sold out or missing, and gives what alerts. */
class JudgeTest {
    private final List<PricePoint> points = new ArrayList<>();
    private final Map<String, Survey> surveys = new HashMap<>();
    private final Set<WatchedOffer> reached = new HashSet<>();
    private List<PriceWatch> watches = List.of();
    private Exchange exchange = new Exchange("USD", Map.of());
    private String currency = "USD";
    private Instant now = Instant.parse("2026-01-01T00:00:00Z");

    @ParameterizedTest
    @CsvSource({
        "100 80 80 70 90 75,             - target - - - target",
        "50 50,                          target -",
        "80.01 80.00,                    - target",
        "50:out 50,                      - target",
        "50 50:missing 50 999:out 50,    target - - - -"
    })
    void aTargetAlertsOnceUntilThePriceHasBeenAboveIt(String steps, String expected) {
        watches = List.of(target("80", null));

        assertThat(alertsOf(steps)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "100 80 80 80:out 80,        - drop+record - - restock",
        "100 80.01,                  - record",
        "100 150 100,                - - -",
        "100 150 80,                 - - drop+record",
        "100 100:out 70,             - - drop+record+restock",
        "100 100:missing 100,        - - -",
        "100:out 100 100 110,        - restock - -"
    })
    void dropsRecordsAndRestocksAlertInTheReleaseThatBringsThem(String steps, String expected) {
        watches = List.of(trends());

        assertThat(alertsOf(steps)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "129.99 1.30 1.30 1.30,              - - target+drop+record -",
        "129.99 1.30 129.99 100,             - - - drop+record",
        "129.99 1.30 1.30:missing 1.30 1.30, - - - target+drop+record -",
        "129.99 1.30 1.30:out,               - - -",
        "129.99:out 1.30 1.30 1.30,          - - target+restock -",
        "129.99:out 1.30 129.99,             - - restock",
        "100 70 7000 70,                     - target+drop+record - -",
        "100 70 0.70 70,                     - target+drop+record - -"
    })
    void aWildPriceAlertsOnceAtItsSecondSightingOrElseLeavesNoTrace(String steps, String expected) {
        watches = List.of(trends(), target("80", null));

        assertThat(alertsOf(steps)).isEqualTo(expected);
    }

    @Test
    void aTargetThatNeedsARateWaitsForAWildPriceToo() {
        watches = List.of(target("80", null));
        currency = "EUR";

        assertThat(atRate("1.10", "129.99 1.30 1.30:missing 1.30 1.30")).isEqualTo("- - - target -");
    }

    @Test
    void aWatchAddedLaterAlertsForItsTargetButNotForWhatIsPast() {
        alertsOf("100:out 100 70");
        watches = List.of(trends(), target("80", null));

        assertThat(alertsOf("70 70")).isEqualTo("target -");
    }

    @Test
    void aRateNeitherAlertsNorRearmsButTheShopsNextCutAlerts() {
        watches = List.of(target("105", null));
        currency = "EUR";

        assertThat(atRate("1.10", "100")).isEqualTo("-");
        assertThat(atRate("1.00", "100 101 101:missing 101")).isEqualTo("- - - -");
        assertThat(atRate("1.00", "99")).isEqualTo("target");
        assertThat(atRate("1.20", "99")).isEqualTo("-");
        assertThat(atRate("1.00", "98 110 98")).isEqualTo("- - target");
    }

    @Test
    void withoutARateNothingIsComparedUntilOneComes() {
        watches = List.of(target("100", "EUR"));

        assertThat(alertsOf("109")).isEqualTo("-");
        assertThat(surveys.values()).flatMap(Survey::uncompared).containsExactly("USD");
        assertThat(atRate("1.10", "109 109")).isEqualTo("target -");
        assertThat(surveys.values()).flatMap(Survey::uncompared).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "USD, 100, 70,  70 70, target -",
        "EUR, 100, 70,  70 70, target -",
        "USD, 60,  70,  70 70, - -",
        "USD, 60,  100, 70 70, target -",
        "EUR, 60,  100, 70 70, target -"
    })
    void aTargetFollowsACorrectedPriceFromTheNextReleaseOn(
            String shopCurrency, String misread, BigDecimal corrected, String steps, String expected) {
        watches = List.of(target("80", null));
        currency = shopCurrency;
        atRate("1.10", misread);
        points.set(0, new PricePoint("alder", "1", now, corrected, null, currency, Availability.IN_STOCK));

        Verdict verdict = remembered(judge().afterRevision(List.of(sighting(false))));

        assertThat(verdict.findings()).isEmpty();
        assertThat(alertsOf(steps)).isEqualTo(expected);
    }

    @Test
    void watchesOnOneOfferMakeOneFinding() {
        watches = List.of(trends(), target("80", null), target("80.00", null));
        release("100");

        assertThat(release("70").findings()).singleElement().satisfies(finding -> {
            assertThat(finding.watches()).containsExactly("under 80", "under 80.00", "trends");
            assertThat(finding.target()).isEqualTo(new Target(new BigDecimal("80"), "USD"));
            assertThat(finding.drop()).isEqualTo(new Finding.Fall(new BigDecimal("30.0"), new BigDecimal("100"), true));
            assertThat(finding.productUrl()).isEqualTo("https://prices.example/scent/product/?id=7");
        });
        assertThat(reached).hasSize(1);
    }

    private static PriceWatch target(String amount, String currency) {
        return new PriceWatch(
                "under " + amount,
                PriceWatch.Subject.PRODUCT,
                "7",
                new Target(new BigDecimal(amount), currency),
                null,
                false,
                false);
    }

    private static PriceWatch trends() {
        return new PriceWatch("trends", PriceWatch.Subject.BRAND, "Acme", null, new BigDecimal("20"), true, true);
    }

    private String atRate(String dollarsAEuro, String steps) {
        exchange = new Exchange("USD", Map.of("EUR", new Rate(new BigDecimal(dollarsAEuro), null, Rate.Source.ECB)));
        return alertsOf(steps);
    }

    private String alertsOf(String steps) {
        return Stream.of(steps.split(" ", -1))
                .map(step -> release(step).findings().stream()
                        .map(this::events)
                        .findFirst()
                        .orElse("-"))
                .collect(joining(" "));
    }

    private String events(Finding finding) {
        boolean isDrop = finding.drop() != null && finding.drop().percent().intValue() >= 20;
        return Stream.of(
                        finding.target() != null ? "target" : "",
                        isDrop ? "drop" : "",
                        finding.recordLow() ? "record" : "",
                        finding.restock() ? "restock" : "")
                .filter(word -> !word.isEmpty())
                .collect(joining("+"));
    }

    private static boolean waitsAt(BigDecimal price, PricePoint point) {
        return point.isUnconfirmed() && point.price().equals(price);
    }

    private Verdict release(String step) {
        now = now.plus(Duration.ofDays(1));
        Availability availability = step.endsWith("out")
                ? Availability.OUT_OF_STOCK
                : step.endsWith("missing") ? Availability.MISSING : Availability.IN_STOCK;
        var price = new BigDecimal(step.split(":", -1)[0]);
        PricePoint last = points.isEmpty() ? null : points.get(points.size() - 1);
        boolean changed = last == null || !last.price().equals(price) || last.availability() != availability;
        if (changed) {
            var point = new PricePoint("alder", "1", now, price, null, currency, availability);
            boolean wild = availability != Availability.MISSING && WildPrices.isWild(points, price, currency);
            points.add(wild ? point.asWild(null) : point);
        }
        if (availability != Availability.MISSING && last != null && last.price().equals(price)) {
            changed |= points.stream().anyMatch(point -> waitsAt(price, point));
            points.replaceAll(point -> waitsAt(price, point) ? point.asWild(now) : point);
        }
        // As in a release, an unchanged offer is looked at only if a survey is due.
        boolean looks = changed || new Surveys(surveys).areDue(watchlist(), new Targets(null, () -> exchange));
        return remembered(judge().decide(watchlist().entries(), looks ? List.of(sighting(changed)) : List.of()));
    }

    private Sighting sighting(boolean changed) {
        var history = new OfferHistory(points);
        PricePoint point = history.latest();
        var offer = new Offer(
                "1", "Rose", "Acme", null, null, point.price(), null, currency, point.availability(), null, null);
        var held = new ShopOffer("alder", "7", offer, now, null, null);
        return new Sighting(held, history, changed, watchlist().covering(held));
    }

    private Watchlist watchlist() {
        return new Watchlist(watches, List.of(), List.of());
    }

    private Judge judge() {
        return new Judge(
                new Surveys(surveys),
                reached,
                new Targets(null, () -> exchange),
                now,
                URI.create("https://prices.example/scent/"));
    }

    private Verdict remembered(Verdict verdict) {
        verdict.surveys().forEach(survey -> surveys.put(survey.watch(), survey));
        reached.addAll(verdict.reached());
        verdict.left().forEach(reached::remove);
        return verdict;
    }
}
