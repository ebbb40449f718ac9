package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.http.Response.Delivery;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RetriesTest extends FetchingFixture {

    @Test
    void tooManyRequestsAndServerErrorsAreRetriedAfterEachWait() throws InterruptedException {
        retryWaits = List.of(Duration.ofMillis(40), Duration.ofMillis(80));
        script("/list", Response.status(429), Response.status(502));

        assertThat(body(fetch("/list"))).isEqualTo("fine");
        assertThat(statuses).containsExactly(200, 429, 502, 200);
        assertThat(gaps().get(1)).isGreaterThanOrEqualTo(retryWaits.get(0));
        assertThat(gaps().get(2)).isGreaterThanOrEqualTo(retryWaits.get(1));
    }

    @ParameterizedTest
    @CsvSource({
        "403, REFUSED, 1",
        "404, NOT_FOUND, 1",
        "410, NOT_FOUND, 1",
        "429, UNAVAILABLE, 4",
        "500, UNAVAILABLE, 4"
    })
    void onlyWhatMayPassIsAskedAgain(int status, Failure failure, int attempts) throws InterruptedException {
        shop.intercept("/list", Response.html(status, "<h1>No</h1>"));

        assertThat(fetch("/list?page=2")).isEqualTo(new Reply.Failed(failure, "/list?page=2 answered " + status));
        assertThat(asked()).filteredOn("/list?page=2"::equals).hasSize(attempts);
    }

    @Test
    void aLongerRetryAfterWins() throws InterruptedException {
        script("/list", Response.status(429).withHeader("Retry-After", "1"));

        assertThat(body(fetch("/list"))).isEqualTo("fine");
        assertThat(gaps().get(1)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void aRetryAfterOverHalfAnHourCutsOffThisRunAndTheNext() {
        script("/list", Response.status(503).withHeader("Retry-After", "3600"));

        assertThatThrownBy(() -> fetch("/list"))
                .isInstanceOf(CutOff.class)
                .hasMessage("/list answered 503 and asked to be left alone for 60 minutes");
        assertThatThrownBy(() -> fetch("/list")).isInstanceOf(CutOff.class).hasMessageContaining("another 60 minutes");
        assertThat(asked()).containsExactly("/robots.txt", "/list");
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 403, 503})
    void aChallengeCutsTheRunOffWhateverItsStatus(int status) {
        script("/list", Response.html(status, "Just a moment").withHeader("cf-mitigated", "challenge"));

        assertThatThrownBy(() -> fetch("/list")).isInstanceOf(CutOff.class).hasMessageContaining("challenge");
        assertThat(statuses).containsExactly(200, status);
    }

    @Test
    void anAnswerThatBreaksOffIsRetried() throws InterruptedException {
        script("/list", OK.delivered(Delivery.BROKEN), OK.gzipped().delivered(Delivery.BROKEN));

        assertThat(body(fetch("/list"))).isEqualTo("fine");
        assertThat(statuses).containsExactly(200, 0, 0, 200);
    }

    @Test
    void aRefusalThatBreaksOffIsStillARefusal() throws InterruptedException {
        script("/list", Response.text(403, "Go away").delivered(Delivery.BROKEN));

        assertFailed(fetch("/list"), Failure.REFUSED, "answered 403");
    }

    @Test
    void aStaleConnectionIsReopenedWithoutSpendingARetry() throws InterruptedException {
        retryWaits = List.of();
        script("/list", OK.delivered(Delivery.HUNG_UP));

        assertThat(body(fetch("/list"))).isEqualTo("fine");
        assertThat(statuses).containsExactly(200, 200);
    }

    @Test
    void aServerThatAlwaysHangsUpIsGivenUpOn() {
        shop.intercept("/robots.txt", OK.delivered(Delivery.HUNG_UP));

        assertThatThrownBy(() -> fetch("/list")).isInstanceOf(CutOff.class).hasMessageContaining("lost its connection");
        assertThat(asked()).hasSize(1 + retryWaits.size());
    }

    @Test
    void aShopThatIsDownIsNotRetried() {
        Fetcher run = newRun();
        URI list = shop.url().resolve("/list");
        shop.close();

        assertThatThrownBy(() -> run.fetch(list))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("/robots.txt could not be reached");
        assertThat(statuses).containsExactly(0);
    }
}
