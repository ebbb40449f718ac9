package io.pricemill.acceptance.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Fetches from the product's own ports. */
public final class Web {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private Web() {}

    /** The body of a 200 answer. */
    public static String get(String url) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(URI.create(url)));
    }

    /** Takes an action in the console, with the token that its routes ask for. */
    public static void post(String url) throws IOException, InterruptedException {
        send(HttpRequest.newBuilder(URI.create(url))
                .headers("Cookie", "XSRF-TOKEN=test", "X-XSRF-TOKEN", "test")
                .POST(HttpRequest.BodyPublishers.noBody()));
    }

    private static String send(HttpRequest.Builder builder) throws IOException, InterruptedException {
        HttpRequest request = builder.timeout(Duration.ofSeconds(30)).build();
        HttpResponse<String> response = CLIENT.send(request, HttpResponse.BodyHandlers.ofString(UTF_8));
        assertThat(response.statusCode())
                .as("%s: %s", request.uri(), response.body())
                .isEqualTo(200);
        return response.body();
    }

    public static JsonNode json(String url) throws IOException, InterruptedException {
        return JsonMapper.shared().readTree(get(url));
    }
}
