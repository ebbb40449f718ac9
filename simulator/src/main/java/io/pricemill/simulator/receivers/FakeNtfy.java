package io.pricemill.simulator.receivers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An ntfy server without attachments, which takes text posted to a topic's address. */
public final class FakeNtfy extends Receiver<FakeNtfy.Notification> {
    private static final Pattern TOPIC = Pattern.compile("/[-\\w]{1,64}");
    private static final Set<String> RESERVED = Set.of("/docs", "/static", "/file", "/app", "/settings");
    /** Space between two encoded words is no part of the text. */
    private static final Pattern ENCODED_WORD =
            Pattern.compile("=\\?UTF-8\\?B\\?([A-Za-z0-9+/=]*)\\?=(\\s+(?==\\?))?", Pattern.CASE_INSENSITIVE);

    private static final int ATTACHMENT_FROM_BYTES = 4096;
    private static final int MOST_TITLE_BYTES = 1024;
    private static final int BURST = 60;
    private static final Duration REFILL = Duration.ofSeconds(5);

    private Instant bucketFullAt = Instant.EPOCH;

    /** What a subscriber would be shown. An absent title or link is empty. */
    public record Notification(String title, String message, String click, boolean markdown) {}

    public FakeNtfy() {
        super("/simulated-topic");
    }

    @Override
    Response receive(Request request) {
        if (!Set.of("POST", "PUT").contains(request.method())
                || !TOPIC.matcher(request.path()).matches()) {
            return error(40401, "page not found");
        }
        if (!takeFromBucket(request.time())) {
            return error(42901, "limit reached: too many requests");
        }
        if (!isAllowed(request)) {
            return request.header("Authorization").isPresent()
                    ? error(40101, "unauthorized")
                    : error(40301, "forbidden");
        }
        if (RESERVED.contains(request.path())) {
            return error(40010, "invalid request: topic name is not allowed");
        }
        if (request.body().getBytes(UTF_8).length >= ATTACHMENT_FROM_BYTES) {
            return error(40014, "invalid request: attachments not allowed");
        }
        String title = header(request, "Title");
        if (title.getBytes(UTF_8).length > MOST_TITLE_BYTES) {
            return error(40000, "invalid request: title is too long");
        }
        boolean markdown = Set.of("1", "yes", "true").contains(header(request, "Markdown"))
                || request.header("Content-Type").equals(Optional.of("text/markdown"));
        String message = request.body().isBlank() ? "triggered" : request.body().strip();
        accept(new Notification(title, message, header(request, "Click"), markdown));
        return Response.json(
                200,
                "{\"id\":\"%012d\",\"event\":\"message\"}".formatted(messages().size()));
    }

    private boolean takeFromBucket(Instant now) {
        Instant fullAt = (bucketFullAt.isBefore(now) ? now : bucketFullAt).plus(REFILL);
        if (fullAt.isAfter(now.plus(REFILL.multipliedBy(BURST)))) {
            return false;
        }
        bucketFullAt = fullAt;
        return true;
    }

    private static String header(Request request, String name) {
        String value =
                request.header("X-" + name).or(() -> request.header(name)).orElse("");
        return ENCODED_WORD
                .matcher(value)
                .replaceAll(word ->
                        Matcher.quoteReplacement(new String(Base64.getDecoder().decode(word.group(1)), UTF_8)));
    }

    /** The first three digits of a code are its status. */
    private static Response error(int code, String message) {
        return Response.json(
                code / 100, "{\"code\":%d,\"http\":%d,\"error\":\"%s\"}".formatted(code, code / 100, message));
    }
}
