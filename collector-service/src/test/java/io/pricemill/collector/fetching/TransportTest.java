package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.http.Response.Delivery;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TransportTest extends FetchingFixture {
    private static final int MAX_BODY_BYTES = 64 << 20;

    @Test
    void oneConnectionServesARunThroughErrorsAndGzipWithoutCookies() throws InterruptedException {
        script("/list", Response.html(503, "Busy").withHeader("Set-Cookie", "visitor=1"), OK.gzipped());
        Fetcher run = newRun();

        assertThat(body(fetch(run, "/list"))).isEqualTo("fine");
        fetch(run, "/missing");
        fetch(run, "/meta.json");

        assertThat(shop.requests().stream().map(Request::remotePort).distinct()).hasSize(1);
        assertThat(shop.requests())
                .allSatisfy(request -> assertThat(request.headers())
                        .containsEntry("accept-encoding", "gzip")
                        .doesNotContainKeys("cookie", "upgrade"));
    }

    @Test
    void anAddressIsSentInAsciiWithoutItsFragment() throws InterruptedException {
        fetch("/café?q=a%2Bb#top");

        assertThat(asked()).endsWith("/caf%C3%A9?q=a%2Bb");
    }

    @Test
    void aPathWithDoubledSlashesStaysOnTheShop() throws InterruptedException {
        shop.intercept(request -> request.path().endsWith("/tea") ? Optional.of(OK) : Optional.empty());

        assertThat(body(newRun().fetch(URI.create(shop.url() + "//shop//tea")))).isEqualTo("fine");
    }

    @Test
    void aBodyMayUnpackTo64MibAndNoMore() throws InterruptedException {
        script("/list", zeros(MAX_BODY_BYTES), zeros(MAX_BODY_BYTES + 1));
        Fetcher run = newRun();

        assertThat(fetch(run, "/list") instanceof Reply.Answered).isTrue();
        assertFailed(fetch(run, "/list"), Failure.UNAVAILABLE, "/list is larger than 64 MiB");
        assertThat(body(fetch(run, "/list"))).isEqualTo("fine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "unheard-of"})
    void aBodyThatIsNotInItsDeclaredEncodingIsAFailure(String encoding) throws InterruptedException {
        script("/list", OK.withHeader("Content-Encoding", encoding));

        assertFailed(fetch("/list"), Failure.UNAVAILABLE, "/list gave a malformed answer");
    }

    @ParameterizedTest
    @CsvSource({"SILENT, stalled", "STALLED, stalled", "DRIPPING, too slowly"})
    void anAnswerThatNeverEndsIsGivenUpOnAndNotRetried(Delivery delivery, String problem) throws InterruptedException {
        timeout = Duration.ofSeconds(1);
        script("/list", Response.text(200, "x".repeat(100_000)).delivered(delivery));

        assertFailed(fetch("/list"), Failure.UNAVAILABLE, problem);
        assertThat(statuses).containsExactly(200, 0);
    }

    @Test
    void anAnswerIsUnpackedOnlyOnce() throws InterruptedException {
        script("/list", OK.gzipped().gzipped().withHeader("Content-Encoding", "gzip, gzip"));

        assertFailed(fetch("/list"), Failure.UNAVAILABLE, "limit of one Content-Encoding");
    }

    @Test
    void anAnswerThatWaitsInAFileComesBackWhole() throws InterruptedException {
        String text = IntStream.range(0, 400_000).mapToObj(String::valueOf).collect(Collectors.joining(","));
        script("/list", Response.text(200, text));

        assertThat(body(fetch("/list")).equals(text)).isTrue();
    }

    private static Response zeros(int count) {
        return Response.of(200, "application/octet-stream", new byte[count]).gzipped();
    }
}
