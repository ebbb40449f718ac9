package io.pricemill.standalone.watchdog;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.discord.DiscordReplies;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchdogTest {
    private static final Instant LAST_RUN = Instant.parse("2026-07-25T04:10:00Z");

    @AutoClose
    private final LoopbackServer site = new LoopbackServer();

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    private final Queue<Response> scripted = new ConcurrentLinkedQueue<>();
    private volatile Response usual = Response.json(200, """
            {"build": "9f2c41", "published_at": "2026-07-26T00:09:00Z", "data_at": "%s"}""".formatted(LAST_RUN));

    @BeforeEach
    void serve() {
        site.serve(request -> Objects.requireNonNullElse(scripted.poll(), usual));
    }

    @Test
    void aDeadMachineIsReportedAtTwentyHoursAndNotBefore() throws Exception {
        for (int hours = 0; hours < 20; hours++) {
            assertThat(checkAfter(Duration.ofHours(hours)).fresh()).isTrue();
        }
        assertThat(checkAfter(Duration.ofHours(20).minusMillis(1)).fresh()).isTrue();
        assertThat(discord.requests()).isEmpty();

        assertThat(checkAfter(Duration.ofHours(20)).fresh()).isFalse();

        assertThat(discord.messages()).singleElement().asString().contains("stale", "20 h old", LAST_RUN.toString());
        assertThat(discord.pingedAnyone()).isFalse();
    }

    @Test
    void itAsksPastCachesUnderTheSitesPathAndFollowsARedirect() throws Exception {
        checkAfter(Duration.ZERO);
        scripted.add(Response.redirect("/moved/status.json"));

        assertThat(checkAfter(Duration.ZERO).fresh()).isTrue();

        assertThat(site.requests())
                .extracting(Request::path)
                .containsExactly("/prices/status.json", "/prices/status.json", "/moved/status.json");
        assertThat(site.requests()).extracting(Request::target).doesNotHaveDuplicates();
        assertThat(site.requests())
                .allMatch(request -> request.header("Cache-Control").equals(Optional.of("no-cache")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <html>@everyone</html>                      | is not JSON
            ''                                          | is not JSON
            {"data_at": "2026-07-25T04:10:00Z"} <html>  | is not JSON
            []                                          | no time in
            {"published_at": "2026-07-25T04:10:00Z"}    | no time in
            {"data_at": 1784952600}                     | no time in
            {"data_at": "2026-07-25T04:10:00"}          | no time in
            {"data_at": null}                           | no run has been released
            {"data_at": "2026-07-25T04:25:01Z"}         | in the future
            {"data_at": "2026-07-24T17:10:00+09:00"}    | 20 h old
            """)
    void anAnswerOf200ProvesNothing(String body, String words) throws Exception {
        usual = Response.json(200, body);

        assertThat(checkAfter(Duration.ZERO).fresh()).isFalse();

        assertThat(discord.messages())
                .singleElement()
                .asString()
                .contains(words)
                .doesNotContain("everyone");
    }

    @Test
    void aClockThatIsALittleBehindIsNoAlarm() throws Exception {
        assertThat(checkAfter(Duration.ofMinutes(-15)).fresh()).isTrue();
    }

    @Test
    void aHugeAnswerIsNotRead() throws Exception {
        usual = Response.json(200, " ".repeat(2 * Freshness.MOST_BYTES));

        assertThat(checkAfter(Duration.ZERO).finding()).contains("larger than 4 MiB");
    }

    @Test
    void oneFailedRequestIsNoAlarmButTwoAre() throws Exception {
        scripted.add(Response.status(502));
        assertThat(checkAfter(Duration.ZERO).fresh()).isTrue();

        usual = usual.delivered(Response.Delivery.BROKEN);
        assertThat(checkAfter(Duration.ZERO).fresh()).isFalse();
        assertThat(discord.messages()).singleElement().asString().contains("the site is unreachable");
    }

    @Test
    void aShortRateLimitIsWaitedOut() throws Exception {
        discord.replyNext(DiscordReplies.rateLimited(Duration.ofMillis(200)));

        assertThat(checkAfter(Duration.ofDays(1)).undelivered()).isNull();

        assertThat(discord.messages()).hasSize(1);
    }

    @Test
    void aBanOrADeletedWebhookIsReportedAndNotAskedAgain() throws Exception {
        discord.replyNext(DiscordReplies.addressBanned(), DiscordReplies.unknownWebhook());

        assertThat(checkAfter(Duration.ofDays(1)).undelivered()).isEqualTo("answered 429");
        assertThat(checkAfter(Duration.ofDays(1)).undelivered()).isEqualTo("answered 404");
        assertThat(discord.requests()).hasSize(2);
    }

    private Watchdog.Report checkAfter(Duration time) throws InterruptedException {
        Clock clock = Clock.fixed(LAST_RUN.plus(time), ZoneOffset.UTC);
        return new Watchdog(site.url().resolve("/prices/"), Duration.ofHours(20), discord.url(), clock).check();
    }
}
