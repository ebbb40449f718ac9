package io.pricemill.simulator.receivers;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.Client;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReceiversTest {
    private static final String ALERT = """
            {"version":1,"id":"a","kind":"operating","at":"2026-07-25T19:11:02Z","title":"t","message":"m"}""";

    @AutoClose
    private final FakeNtfy ntfy = new FakeNtfy();

    @AutoClose
    private final FakeWebhook webhook = new FakeWebhook();

    @Test
    void ntfyDecodesATitleOnceAndJoinsItsWords() {
        post(ntfy.url(), "hi", "X-Title", "=?UTF-8?B?7IOk64Ss?= =?UTF-8?B?PT9VVEYtOD9CP2FHaz0/PQ==?=");

        assertThat(ntfy.messages()).containsExactly(new FakeNtfy.Notification("샤넬=?UTF-8?B?aGk=?=", "hi", "", false));
    }

    @Test
    void ntfyCountsBytesAndKnowsOnlyPlainTopics() {
        assertThat(post(ntfy.url(), "가".repeat(1365), "Title", "t")).isEqualTo(200);
        assertThat(post(ntfy.url(), "가".repeat(1365) + "a", "Title", "t")).isEqualTo(400);
        assertThat(post(ntfy.url().resolve("/topic/"), "hi", "Title", "t")).isEqualTo(404);
    }

    @Test
    void ntfyWantsItsTokenAndLimitsABurst() {
        ntfy.requireToken("tk_1");

        assertThat(post(ntfy.url(), "hi", "Title", "t")).isEqualTo(403);
        assertThat(post(ntfy.url(), "hi", "Authorization", "Bearer tk_2")).isEqualTo(401);
        assertThat(IntStream.range(0, 80).map(each -> post(ntfy.url(), "hi", "Authorization", "Bearer tk_1")))
                .startsWith(200)
                .contains(429);
    }

    @Test
    void theWebhookTakesOnlyTheDocumentedBody() {
        String[] headers = {"Content-Type", "application/json", "Idempotency-Key", "a"};

        assertThat(post(webhook.url(), ALERT.replace(":1,", ":2,"), headers)).isEqualTo(422);
        assertThat(post(webhook.url(), ALERT.replace("operating", "prices"), headers))
                .isEqualTo(422);
        assertThat(post(webhook.url(), "{", headers)).isEqualTo(400);
        assertThat(post(webhook.url(), ALERT, headers)).isEqualTo(204);
        assertThat(webhook.messages()).hasSize(1);
    }

    private static int post(URI url, String body, String... headers) {
        return Client.send(HttpRequest.newBuilder(url).headers(headers).POST(HttpRequest.BodyPublishers.ofString(body)))
                .statusCode();
    }
}
