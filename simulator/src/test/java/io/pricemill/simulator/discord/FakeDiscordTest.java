package io.pricemill.simulator.discord;

import static io.pricemill.simulator.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.Client;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FakeDiscordTest {
    private static final String AGENT = "DiscordBot (https://example.com, 1)";
    private static final String HELLO = "{\"content\":\"hello\"}";

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @Test
    void confirmsAMessageOnlyWhenAskedToWait() {
        List<String> heard = new CopyOnWriteArrayList<>();
        discord.onMessage(heard::add);

        assertThat(post("", AGENT, HELLO).statusCode()).isEqualTo(204);
        assertThat(post(HELLO).statusCode()).isEqualTo(200);
        assertThat(discord.messages()).containsExactly("hello", "hello").isEqualTo(heard);
    }

    @Test
    void refusesWhatDiscordRefuses() {
        assertThat(code(post("{\"content\":\"" + "x".repeat(2001) + "\"}"))).isEqualTo(50035);
        assertThat(code(post("{\"content\":\"\"}"))).isEqualTo(50006);
        assertThat(code(post("{\"content\":"))).isEqualTo(50109);
        assertThat(code(post("", "curl", HELLO))).isEqualTo(40333);
        assertThat(code(post("-wrong", AGENT, HELLO))).isEqualTo(50027);
        assertThat(discord.messages()).isEmpty();
    }

    @Test
    void scriptedRepliesComeFirstAndDropTheMessage() {
        discord.replyNext(DiscordReplies.rateLimited(Duration.ofMillis(250)), DiscordReplies.unknownWebhook());

        assertThat(json(post(HELLO)).path("retry_after").asDouble()).isEqualTo(0.25);
        assertThat(code(post(HELLO))).isEqualTo(10015);
        assertThat(post(HELLO).statusCode()).isEqualTo(200);
        assertThat(discord.messages()).hasSize(1);
    }

    @Test
    void allowsFiveRequestsInTwoSeconds() {
        var limit = new RateLimit();
        List<Integer> statuses = IntStream.of(0, 1, 2, 3, 4, 1999, 2000)
                .mapToObj(millis -> limit.admit(Instant.ofEpochMilli(millis), () -> Response.status(204)))
                .map(Response::status)
                .toList();

        assertThat(statuses).containsExactly(204, 204, 204, 204, 204, 429, 204);
    }

    @Test
    void aMentionPingsUnlessMentionsAreSwitchedOff() {
        post("{\"content\":\"@everyone <@1>\",\"allowed_mentions\":{\"parse\":[]}}");
        assertThat(discord.pingedAnyone()).isFalse();

        post("{\"content\":\"<@1>\"}");
        assertThat(discord.pingedAnyone()).isTrue();
    }

    private HttpResponse<String> post(String body) {
        return post("?wait=true", AGENT, body);
    }

    private HttpResponse<String> post(String suffix, String userAgent, String body) {
        return Client.send(HttpRequest.newBuilder(URI.create(discord.url() + suffix))
                .header("User-Agent", userAgent)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private static int code(HttpResponse<String> response) {
        return json(response).path("code").asInt();
    }
}
