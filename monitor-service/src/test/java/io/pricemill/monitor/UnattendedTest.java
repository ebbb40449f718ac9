package io.pricemill.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;

import io.pricemill.embedded.EmbeddedBroker;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Losses;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.model.events.Acceptance;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Stage;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.Streak;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.monitor.SimulatedTime.Fate;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.alerts.AlertDelivery;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.runs.Controls;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.monitor.schedule.ShopWatch;
import io.pricemill.monitor.watch.HeartbeatBoard;
import io.pricemill.simulator.discord.DiscordReplies;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.testkit.TestTables;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Days and weeks of the scheduler and the incidents. Slots are at 04:00 and 18:30, and a crawl takes half an hour. */
class UnattendedTest {
    private static final Duration WAIT = Duration.ofSeconds(60);
    private static final String UTC = "schedule: { zone: UTC }\n";
    private static final List<String> ALDER = List.of("alder");

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private SimulatedTime time;

    @Test
    void thirtyHealthyDaysWithAChangeOfClocksRaiseNoAlertAndNoExtraCrawl() throws Exception {
        var berlin = ZoneId.of("Europe/Berlin");
        time = new SimulatedTime(folder, "2026-10-10T00:30:00Z");
        // 02:30 comes twice on 25 October.
        time.start("schedule: { zone: Europe/Berlin, at: ['02:30', '17:00'] }", List.of("alder", "birch"));

        time.runUntil("2026-11-09T00:30:00Z");

        assertThat(time.alerts()).isEmpty();
        for (String shop : List.of("alder", "birch")) {
            List<Run> runs = time.runsOf(shop);
            assertThat(runs).extracting(Run::cause).containsOnly(Cause.SCHEDULE);
            Map<LocalDate, Long> perDay = runs.stream()
                    .collect(Collectors.groupingBy(
                            run -> LocalDate.ofInstant(run.requestedAt(), berlin), Collectors.counting()));
            assertThat(perDay.values()).hasSize(30).containsOnly(2L);
        }
    }

    @Test
    void aStoppedCrawlHealsAt17HoursAndSlotsMissedWhileTheMachineWasOffAreMadeUpOnce() throws Exception {
        time = new SimulatedTime(folder, "2026-07-24T18:30:00Z");
        time.start(UTC, ALDER);
        time.runUntil("2026-07-24T19:00:00Z");
        time.fromNowOn(Fate.FAILED, ALDER);
        time.runUntil("2026-07-25T11:59:59Z");
        assertThat(time.runsOf("alder")).extracting(Run::status).containsExactly("released", "failed");

        time.fromNowOn(Fate.RELEASED, ALDER);
        time.runUntil("2026-07-25T12:00:00Z");
        time.runUntil("2026-07-25T13:00:00Z");
        time.clock.advance(Duration.ofDays(5));
        time.look();
        time.runUntil("2026-07-30T18:30:00Z");

        assertThat(time.requestsOf("alder"))
                .containsExactly(
                        "2026-07-24T18:30:00Z schedule",
                        "2026-07-25T04:00:00Z schedule",
                        "2026-07-25T12:00:00Z heal",
                        "2026-07-30T13:00:00Z schedule",
                        "2026-07-30T18:30:00Z schedule");
        assertThat(time.headlines())
                .containsExactly(
                        "2026-07-25T04:30:00Z alder: run failed", "2026-07-25T12:30:00Z Recovered: alder: run failed");
    }

    @Test
    void nineteenBlockedShopsAreNotHammeredAndMakeOneMessageAtATimeThroughARestartAndAnOutage() throws Exception {
        List<String> shops =
                IntStream.rangeClosed(1, 19).mapToObj(number -> "shop" + number).toList();
        String lines = UTC + "alerts: { discord: '%s' }".formatted(discord.url());
        discord.replyNext(DiscordReplies.addressBanned());
        time = new SimulatedTime(folder, "2026-07-24T18:30:00Z");
        time.start(lines, shops);
        time.runUntil("2026-07-24T19:00:00Z");
        time.fromNowOn(Fate.FAILED, shops);
        time.runUntil("2026-07-25T16:00:00Z");
        await().atMost(WAIT).until(() -> time.get(AlertDelivery.class).problem().isPresent());
        assertThat(discord.requests()).hasSize(1);

        time.start(lines, shops);
        time.runUntil("2026-07-27T17:00:00Z");
        assertViewsComeBackFromTheEvents();
        time.fromNowOn(Fate.RELEASED, shops);
        time.runUntil("2026-07-27T19:00:00Z");

        assertThat(time.requestsOf("shop7"))
                .containsExactly(
                        "2026-07-24T18:30:00Z schedule",
                        "2026-07-25T04:00:00Z schedule",
                        "2026-07-25T12:00:00Z heal",
                        "2026-07-25T13:30:00Z heal",
                        "2026-07-25T16:00:00Z heal",
                        "2026-07-25T18:30:00Z schedule",
                        "2026-07-25T23:00:00Z heal",
                        "2026-07-26T04:00:00Z schedule",
                        "2026-07-26T12:30:00Z heal",
                        "2026-07-26T18:30:00Z schedule",
                        "2026-07-27T04:00:00Z schedule",
                        "2026-07-27T18:30:00Z schedule");
        assertThat(time.headlines())
                .containsExactly(
                        "2026-07-25T04:30:00Z 19 shops: run failed",
                        "2026-07-25T15:00:00Z 19 shops: prices are stale",
                        "2026-07-26T04:30:00Z Still open after 24 h: 19 shops: run failed, prices are stale",
                        "2026-07-27T04:30:00Z Still open after 2 days: 19 shops: run failed, prices are stale",
                        "2026-07-27T19:00:00Z Recovered: 19 shops: run failed, prices are stale");
        await().atMost(WAIT).until(() -> time.get(AlertBook.class).queued().isEmpty());
        assertThat(discord.messages())
                .hasSize(5)
                .first()
                .asString()
                .contains(shops)
                .contains("403");
        assertThat(discord.pingedAnyone()).isFalse();
    }

    @Test
    void anotherKindOfTroubleAlertsAnewAndWhatTheOperatorDealtWithClosesQuietly() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T03:00:00Z");
        List<String> shops = List.of("dismissed", "paused", "removed");
        time.start(UTC, shops);
        time.fromNowOn(Fate.FAILED, shops);
        time.runUntil("2026-07-25T03:30:00Z");
        time.fromNowOn(Fate.HELD, shops);
        time.runUntil("2026-07-25T05:00:00Z");
        assertThat(time.alerts().get(1).command()).contains("pricemill accept dismissed\npricemill accept paused");

        time.get(Controls.class).dismiss("dismissed");
        time.get(Controls.class).pause("paused");
        time.start(UTC, List.of("dismissed", "paused"));
        assertThat(time.get(AlertBook.class).incidents()).isEmpty();
        time.fromNowOn(Fate.RELEASED, shops);
        time.runUntil("2026-07-27T05:00:00Z");
        assertThat(time.runsOf("paused")).hasSize(2);
        time.get(Controls.class).resume("paused");
        time.runUntil("2026-07-27T07:00:00Z");

        assertThat(time.runsOf("paused")).extracting(Run::status).containsExactly("failed", "held", "released");
        assertThat(time.alerts()).extracting(Alert::title).containsExactly("3 shops: run failed", "3 shops: run held");
    }

    @Test
    void aHeldRunAlertsThoughAnotherKindOfTroubleFollowsWhileItsMessageWaits() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC, List.of("alder", "slow"));
        time.fromNowOn(Fate.HELD, ALDER);
        time.fromNowOn(Fate.STILL_CRAWLING, List.of("slow"));
        time.runUntil("2026-07-25T05:30:00Z");
        assertThat(time.alerts()).isEmpty();

        long next = time.get(Controls.class).crawl("alder").run();
        var report = new RunReport(time.clock.instant(), 0, 100, null, List.of());
        time.get(RunTracker.class).failed(new RunFailed("alder", next, "403", report));
        time.runUntil("2026-07-25T05:45:00Z");

        assertThat(time.alerts()).extracting(Alert::title).containsExactly("alder: run held", "alder: run failed");
    }

    @Test
    void aHeldRunAlertsAnewIfItIsFarWorseThanTheLastOrThatWasDismissed() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC, ALDER);
        time.fromNowOn(Fate.HELD, ALDER);
        time.runUntil("2026-07-25T05:30:00Z");

        crawlFinding(64, "2026-07-25T06:00:00Z");
        crawlFinding(3, "2026-07-25T06:30:00Z");
        time.get(Controls.class).dismiss("alder");
        crawlFinding(3, "2026-07-25T07:00:00Z");

        assertThat(time.headlines())
                .containsExactly(
                        "2026-07-25T05:30:00Z alder: run held",
                        "2026-07-25T06:30:00Z alder: run held",
                        "2026-07-25T07:00:00Z alder: run held");
    }

    @Test
    void theOperatorHearsOfEachHeldRunThatDiffersAndOfOneAcceptedWithoutThem() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC, ALDER);
        time.fromNowOn(Fate.HELD, ALDER);
        time.runUntil("2026-07-25T05:30:00Z");
        var report = new RunReport(time.clock.instant(), 79, 100, null, List.of());
        var moved = List.of(new HoldReason("prices", BigDecimal.TEN, BigDecimal.ONE, "79 prices rose"));

        for (int agreeing : List.of(1, 1, 2)) {
            long run = time.get(Controls.class).crawl("alder").run();
            var streak = new Streak(agreeing, 79, 79, 3);
            time.get(RunTracker.class).held(new RunHeld("alder", run, moved, report, null, streak));
            time.look();
        }
        long last = time.get(Controls.class).crawl("alder").run();
        time.get(RunTracker.class)
                .released(new RunReleased("alder", last, null, 0, true, 79, report, new Acceptance(moved, 3)));
        time.look();

        assertThat(time.alerts())
                .extracting(Alert::title)
                .containsExactly(
                        "alder: run held",
                        "alder: run held",
                        "alder: run held",
                        "alder: change accepted automatically");
        assertThat(time.alerts().get(1).text()).contains("79 prices rose", "run 1 of the 3 in a row");
        assertThat(time.alerts().get(3).text()).contains("79 prices rose");
        assertThat(time.runsOf("alder").get(4).reason()).startsWith("accepted by gate.accept-after");
        assertThat(time.get(AlertBook.class).incidents()).isEmpty();
    }

    @Test
    void anEditDuringAFailingRunEarnsOneMoreAndAnEditThatLosesManyShopsIsTold() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        List<String> shops = List.of("alder", "birch", "cedar", "elm", "fir");
        time.start(UTC, shops);
        time.fromNowOn(Fate.FAILED, ALDER);

        time.configure(UTC + "crawl: { delay: 9s }", shops.subList(0, 4));
        time.look();
        time.runUntil("2026-07-25T07:00:00Z");
        time.configure(UTC + "crawl: { delay: 9s }", ALDER);
        time.look();

        assertThat(time.requestsOf("alder"))
                .containsExactly("2026-07-25T05:00:00Z schedule", "2026-07-25T05:30:00Z schedule");
        assertThat(time.runsOf("birch")).hasSize(1);
        assertThat(time.alerts())
                .extracting(Alert::title)
                .containsExactly("alder: run failed", "3 shops left the configuration");
        assertThat(time.alerts().get(1).text()).contains("birch, cedar, elm");
    }

    @Test
    void aDailyCommandRemindsEveryDayInTheNewestWords() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC, ALDER);
        time.get(Alerts.class).open("site/deploy", new Alert("Site deploy failed", "The disk is full.", null));

        time.clock.advance(Duration.ofHours(12));
        time.get(Alerts.class).open("site/deploy", new Alert("Site deploy failed", "The token is wrong.", null));
        time.get(ShopWatch.class).tellEverything();
        time.clock.advance(Duration.ofHours(12).minusMinutes(5));
        time.get(ShopWatch.class).tellEverything();

        assertThat(time.alerts())
                .containsExactly(
                        new Alert("Site deploy failed", "The disk is full.", null),
                        new Alert("Still open after 24 h: Site deploy failed", "The token is wrong.", null));
    }

    @Test
    void aShopThatWasMendedWhilePausedIsResumedWithoutAnAlert() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T03:00:00Z");
        time.start(UTC, ALDER);
        time.fromNowOn(Fate.FAILED, ALDER);
        time.runUntil("2026-07-25T23:30:00Z");
        time.get(Controls.class).pause("alder");
        time.runUntil("2026-07-26T05:00:00Z");

        time.fromNowOn(Fate.RELEASED, ALDER);
        time.get(Controls.class).resume("alder");
        time.runUntil("2026-07-26T07:00:00Z");

        assertThat(time.runsOf("alder")).last().matches(Run::wasReleased);
        assertThat(time.alerts())
                .extracting(Alert::title)
                .containsExactly("alder: run failed", "alder: prices are stale");
    }

    @Test
    void aDeadCollectorsRunIsRequestedAgainAfterLongerAndLongerWaits() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC, ALDER);

        for (int minute = 0; minute < 25; minute++) {
            for (Run run : time.runsOf("alder")) {
                time.get(RunTracker.class).interrupted(run.number(), "its collector stopped");
            }
            time.clock.advance(Duration.ofMinutes(1));
            time.look();
        }

        assertThat(time.requestsOf("alder"))
                .containsExactly(
                        "2026-07-25T05:00:00Z schedule",
                        "2026-07-25T05:00:00Z retry",
                        "2026-07-25T05:02:00Z retry",
                        "2026-07-25T05:07:00Z retry",
                        "2026-07-25T05:22:00Z retry");
        assertThat(time.alerts()).singleElement().asString().contains("alder: run failed", "interrupted 5 times");
    }

    @Test
    void slowWorkIsReportedButNeverKilledAndOnlyARunWhosePagesAreLostIsReplaced() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC, ALDER);
        time.fromNowOn(Fate.STILL_CRAWLING, ALDER);
        Run slow = time.runsOf("alder").get(0);
        time.reach(Stage.STARTED, slow);
        lookForLostRunsWithALiveValidator();
        time.runUntil("2026-07-26T06:00:00Z");
        assertThat(time.headlines()).containsExactly("2026-07-26T05:30:00Z alder: run stuck");

        Broker broker = time.get(Broker.class);
        var unread = (RecordMetadata) broker.await(broker.send(Topics.PAGES, "alder", new byte[] {1}));
        time.reach(Stage.CRAWLED, slow);
        lookForLostRunsWithALiveValidator();
        assertThat(time.runsOf("alder")).extracting(Run::status).containsExactly("pending");

        haveTheValidatorRead(unread, broker);
        lookForLostRunsWithALiveValidator();
        time.look();

        assertThat(time.runsOf("alder")).extracting(Run::status).containsExactly("interrupted", "pending");
        assertThat(time.alerts()).last().extracting(Alert::title).isEqualTo("Recovered: alder: run stuck");
    }

    @Test
    void whenKafkaLosesRecordsARunWhosePagesAreGoneIsReplacedWithinAMinute() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC, ALDER);
        time.fromNowOn(Fate.STILL_CRAWLING, ALDER);
        time.reach(Stage.CRAWLED, time.runsOf("alder").get(0));
        lookForLostRunsWithALiveValidator(Duration.ofSeconds(15));
        assertThat(time.runsOf("alder")).extracting(Run::status).containsExactly("pending");

        time.get(Losses.class).noticedAfter(0);
        time.run("lossRecovery");
        lookForLostRunsWithALiveValidator(Duration.ofSeconds(15));

        assertThat(time.runsOf("alder")).extracting(Run::status).containsExactly("interrupted", "pending");
        assertThat(time.alerts()).isEmpty();
    }

    @Test
    void aDatabaseThatTakesNoWritesIsReportedWithoutIt() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        time.start(UTC + "alerts: { discord: '%s' }".formatted(discord.url()), ALDER);
        JdbcClient jdbc = time.get(JdbcClient.class);
        jdbc.sql("alter table events add constraint no_room check (false) not valid")
                .update();

        for (int minute = 0; minute < 4; minute++) {
            assertThatExceptionOfType(DataAccessException.class)
                    .isThrownBy(() -> time.get(Alerts.class).raise(new Alert("Trouble", "", null)));
            time.run("databaseAlarm");
            time.clock.advance(Duration.ofMinutes(1));
        }
        assertThat(discord.messages()).singleElement().asString().startsWith("**The database takes no writes**");

        jdbc.sql("alter table events drop constraint no_room").update();
        time.clock.advance(Duration.ofMinutes(2));
        time.run("databaseAlarm");
        assertThat(time.alerts()).extracting(Alert::title).containsExactly("Recovered: The database takes no writes");
    }

    @Test
    void aDeadKafkaIsReportedWithoutIt() throws Exception {
        time = new SimulatedTime(folder, "2026-07-25T05:00:00Z");
        try (var kafka = EmbeddedBroker.start(Files.createDirectory(folder.resolve("kafka")))) {
            time.start(UTC + "alerts: { discord: '%s' }".formatted(discord.url()), ALDER, kafka.address());
        }

        for (int look = 0; look < 40; look++) {
            time.clock.advance(Duration.ofSeconds(5));
            time.run("watch");
        }

        await().atMost(WAIT)
                .untilAsserted(() -> assertThat(discord.messages())
                        .anyMatch(message -> message.startsWith("**No heartbeats from any service**")));
    }

    private void crawlFinding(int listings, String until) throws InterruptedException {
        time.fromNowOnFind(listings);
        time.get(Controls.class).crawl("alder");
        time.runUntil(until);
    }

    /** For an hour. */
    private void lookForLostRunsWithALiveValidator() throws InterruptedException {
        lookForLostRunsWithALiveValidator(Duration.ofMinutes(20));
    }

    private void lookForLostRunsWithALiveValidator(Duration betweenLooks) throws InterruptedException {
        for (int look = 0; look < 3; look++) {
            time.clock.advance(betweenLooks);
            time.get(HeartbeatBoard.class).heard(new Heartbeat(Service.VALIDATOR, "one", List.of(), List.of()));
            time.run("lostRuns");
        }
    }

    private static void haveTheValidatorRead(RecordMetadata page, Broker broker) throws InterruptedException {
        var offsets =
                Map.of(new TopicPartition(page.topic(), page.partition()), new OffsetAndMetadata(page.offset() + 1));
        try (Admin admin = Admin.create(broker.clientProperties("test"))) {
            broker.await(admin.alterConsumerGroupOffsets(broker.prefix() + "validator", offsets)
                    .all());
        }
    }

    private void assertViewsComeBackFromTheEvents() {
        await().atMost(WAIT).until(() -> time.get(AlertBook.class).queued().isEmpty());
        String[] views = {"monitor.runs", "monitor.alerts", "monitor.incidents"};
        List<String> live = TestTables.rows(time.database, views);
        TestTables.truncate(time.database, views);
        time.get(EventLog.class).replay(time.get(Projection.class));
        assertThat(TestTables.rows(time.database, views)).isEqualTo(live);
    }
}
