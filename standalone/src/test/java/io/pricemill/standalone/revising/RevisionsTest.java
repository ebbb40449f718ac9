package io.pricemill.standalone.revising;

import static io.pricemill.model.events.Revision.Kind.REREAD;
import static io.pricemill.model.events.Revision.Kind.REREAD_AND_ACCEPT;
import static io.pricemill.model.events.Revision.Kind.RETRACT;
import static io.pricemill.standalone.revising.PlayedCollector.page;
import static io.pricemill.standalone.revising.PlayedCollector.unread;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.model.events.Revision;
import io.pricemill.model.events.Revision.Result;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.pages.PageState;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The tests share the services, and each has a shop of its own. */
class RevisionsTest {
    private static final List<String> RANDOM_SHOPS =
            IntStream.range(0, 6).mapToObj(number -> "shop" + number).toList();
    private static final String DOUBLED = "currency: USD, recipe: { fields: { price: .double } }";

    @AutoClose
    private static PlayedCollector services;

    @BeforeAll
    static void start(@TempDir Path folder) {
        List<String> shops = new ArrayList<>(RANDOM_SHOPS);
        shops.addAll(List.of("alder", "birch", "cedar", "elm", "fir", "hazel", "larch", "maple"));
        services = new PlayedCollector(folder, """
                contact: mailto:ops@example.com
                watches: [{ search: birch, target: 5, drop: 10%, restock: true }]
                """, shops);
    }

    @Test
    void afterAnyRetractionsAndRereadingsTheCatalogueIsWhatTheReleasedRunsImply() {
        long seed = Long.getLong("pricemill.seed", 1);
        List<RandomOperator> operators = RANDOM_SHOPS.stream()
                .map(shop -> new RandomOperator(services, shop, seed * 1_000 + RANDOM_SHOPS.indexOf(shop)))
                .toList();

        for (int step = 0; step < Integer.getInteger("pricemill.steps", 12); step++) {
            operators.stream().map(RandomOperator::start).toList().forEach(Runnable::run);
            operators.forEach(RandomOperator::check);
        }

        assertThat(operators.stream()
                        .flatMap(operator -> operator.steps().stream())
                        .collect(joining("\n")))
                .contains("retract", "accept", "HELD", "REVISED");
        assertThat(services.unsoundViews()).isEmpty();
    }

    @Test
    void removedOffersComeBackWithTheirProductsAndTheLastRetractionEmptiesTheShop() throws IOException {
        long first = services.crawl("alder", page("alder", "fig", 10), page("alder", "iris", 20));
        List<ShopOffer> sound = services.offers("alder");
        long second = services.crawl("alder", page("alder", "fig", 10), page("alder", "junk", 1));
        long third = services.crawl("alder", page("alder", "fig", 10), page("alder", "junk", 1));
        assertThat(services.offers("alder")).map(row -> row.offer().id()).containsExactly("fig", "junk");

        services.revise(RETRACT, second);
        assertThat(history("alder"))
                .containsExactly(
                        "fig 10.00 " + first, "iris 20.00 " + first, "iris missing " + third, "junk 1.00 " + third);
        services.revise(RETRACT, third);
        assertThat(services.offers("alder")).isEqualTo(sound);
        assertThat(onTheSite("alder").get("last_success").asString())
                .isEqualTo(services.endOf(first).truncatedTo(ChronoUnit.SECONDS).toString());

        services.revise(RETRACT, first);
        assertThat(services.history("alder")).isEmpty();
        assertThat(onTheSite("alder").get("offers").asInt()).isZero();
        assertThat(services.verdictOn(first).status()).isEqualTo("retracted");
        services.crawl("alder", page("alder", "fig", 10));
        assertThat(services.offers("alder"))
                .map(ShopOffer::product)
                .containsExactly(sound.get(0).product());
    }

    @Test
    void aRetractionAlertsNoOneAndATargetThatAWrongPriceReachedCanAlertAgain() {
        services.crawl("birch", page("birch", "fig", 10));
        long tooHigh = services.crawl("birch", page("birch", "fig", 20));
        services.revise(RETRACT, tooHigh);
        assertThat(priceAlerts()).isZero();

        long tooLow = services.crawl("birch", page("birch", "fig", 4));
        services.revise(RETRACT, tooLow);

        assertThat(priceAlerts()).isOne();
        assertThat(TestTables.rows(services.database, "monitor.reached_targets"))
                .isEmpty();
    }

    @Test
    void aRetractedRunIsNoSightingOfAWildPrice() {
        services.crawl("cedar", page("cedar", "fig", 1000));
        long first = services.crawl("cedar", page("cedar", "fig", 10));
        long second = services.crawl("cedar", page("cedar", "fig", 10));
        long third = services.crawl("cedar", page("cedar", "fig", 10));

        services.revise(RETRACT, second);
        assertThat(services.history("cedar").get(1).confirmedAt()).isEqualTo(services.storedEndOf(third));

        services.revise(RETRACT, first);
        assertThat(services.history("cedar")).map(PricePoint::isUnconfirmed).containsExactly(false, true);
    }

    @Test
    void aCrawlUnderWayCannotCallAPageUnchangedOnTheStrengthOfARetractedRun() {
        long sound = services.crawl("elm", page("elm", "fig", 10), page("elm", "iris", 20));
        long wrong = services.crawl("elm", page("elm", "fig", 11), page("elm", "iris", 20));
        long running = services.begin("elm");

        services.revise(RETRACT, wrong);
        services.send(
                "elm", running, List.of(unread("elm", "fig", PageState.UNCHANGED), page("elm", "iris", 20)), 2, null);

        assertThat(services.verdictOn(running).reason()).isEqualTo("1 page deferred by a retraction");
        assertThat(services.offers("elm"))
                .map(ShopOffer::seenAt)
                .containsExactly(services.storedEndOf(sound), services.storedEndOf(running));
    }

    @Test
    void misreadRunsAreReplacedOldestFirstAndUnchangedPagesFollowWhileACrawlGoesOn() {
        services.configure("fir", DOUBLED);
        long first = services.crawl("fir", page("fir", "fig", 10), page("fir", "iris", 20));
        long second = services.crawl("fir", unread("fir", "fig", PageState.UNCHANGED), page("fir", "iris", 21));
        long running = services.begin("fir");
        services.configure("fir", "currency: USD");

        assertThat(services.revise(REREAD, first).text()).contains("Later runs, up to run " + second);
        assertThat(services.offers("fir"))
                .map(row -> row.offer().price().intValue())
                .containsExactly(20, 42);
        assertThat(services.revise(REREAD, second).text()).contains("keep what earlier runs read: 1");
        services.send("fir", running, List.of(page("fir", "fig", 10), page("fir", "iris", 22)), 2, null);
        services.verdictOn(running);

        assertThat(history("fir"))
                .containsExactly(
                        "fig 10.00 " + first, "iris 20.00 " + first, "iris 21.00 " + second, "iris 22.00 " + running);
        assertThat(services.verdictOn(second).reason()).isEqualTo("read again");
    }

    @Test
    void aReadingThatIsHeldReplacesNothingUntilItIsAccepted() {
        long first = services.crawl("hazel", page("hazel", "fig", 10));
        long second = services.crawl("hazel", page("hazel", "fig", 11));
        services.configure("hazel", "currency: EUR");
        List<PricePoint> before = services.history("hazel");

        assertThat(services.revise(REREAD, second).result()).isEqualTo(Result.HELD);
        assertThat(services.history("hazel")).isEqualTo(before);
        assertThat(services.verdictOn(second).wasReleased()).isTrue();

        assertThat(services.revise(REREAD_AND_ACCEPT, second).result()).isEqualTo(Result.REVISED);
        assertThat(services.history("hazel"))
                .extracting(PricePoint::currency, PricePoint::at)
                .containsExactly(tuple("USD", services.storedEndOf(first)), tuple("EUR", services.storedEndOf(second)));
    }

    @Test
    void aHeldRunIsReleasedOrHeldWithItsNewReading() {
        long first = services.crawl("larch", page("larch", "fig", 10));
        services.configure("larch", "currency: EUR");
        long second = services.crawl("larch", page("larch", "fig", 11));
        services.configure("larch", "currency: USD");
        assertThat(services.revise(REREAD, second).result()).isEqualTo(Result.RELEASED);
        assertThat(services.verdictOn(second).reason()).isEqualTo("read again");

        services.configure("larch", "currency: EUR");
        long third = services.crawl("larch", page("larch", "fig", 12));
        services.configure("larch", DOUBLED.replace("USD", "GBP"));
        assertThat(services.revise(REREAD, third).result()).isEqualTo(Result.HELD);
        assertThat(services.verdictOn(third).reason()).contains("GBP");
        services.accept(third);

        assertThat(history("larch")).containsExactly("fig 10.00 " + first, "fig 11.00 " + second, "fig 24.00 " + third);
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsReasonAndChangesNothing() throws Exception {
        long released = services.crawl("maple", page("maple", "fig", 10));
        long retracted = services.crawl("maple", page("maple", "fig", 11));
        services.revise(RETRACT, retracted);
        long held = services.crawl("maple");
        long failed = services.begin("maple");
        assertThatThrownBy(() -> services.revise(REREAD, failed)).hasMessageContaining("still under way");
        services.send("maple", failed, List.of(page("maple", "fig", 12)), 2, null);
        services.verdictOn(failed);

        assertThatThrownBy(() -> services.revise(RETRACT, 9_999)).hasMessageContaining("no run 9999");
        assertThatThrownBy(() -> services.revise(RETRACT, held)).hasMessageContaining("never released (it is held)");
        assertRefused(services.insist(new Revision(5_000, "maple", held, RETRACT)), "never released");
        assertRefused(services.revise(RETRACT, retracted), "already retracted");
        assertRefused(services.revise(REREAD_AND_ACCEPT, failed), "only 1 of its 2 pages");
        services.expireAllPages();
        assertRefused(services.revise(REREAD, released), "its pages have expired");

        assertThat(history("maple")).containsExactly("fig 10.00 " + released);
    }

    private static void assertRefused(RevisionBook.Answer answer, String reason) {
        assertThat(answer.text()).contains(reason);
        assertThat(answer.result()).isEqualTo(Result.REFUSED);
    }

    /** Each point as its offer, its price or {@code missing}, and the run whose time it has. */
    private static List<String> history(String shop) {
        return services.history(shop).stream()
                .map(point -> "%s %s %d"
                        .formatted(
                                point.id(),
                                point.availability() == Availability.MISSING ? "missing" : point.price(),
                                Duration.between(services.endOf(0), point.at()).toSeconds()))
                .toList();
    }

    private static JsonNode onTheSite(String shop) throws IOException {
        return services.publish()
                .get("shops")
                .valueStream()
                .filter(each -> each.get("id").asString().equals(shop))
                .findFirst()
                .orElseThrow();
    }

    private static long priceAlerts() {
        return services.desk.alerts().after(0).stream()
                .filter(entry -> entry.alert().prices() != null)
                .count();
    }
}
