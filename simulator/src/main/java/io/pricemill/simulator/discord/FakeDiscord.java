package io.pricemill.simulator.discord;

import static io.pricemill.simulator.discord.DiscordReplies.error;

import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One running webhook for text messages, as strict as Discord documents its own to be. Thread-safe. */
public final class FakeDiscord implements AutoCloseable {
    private static final String WEBHOOK = "/api/webhooks/100000000000000001/";
    private static final String TOKEN = "simulated-webhook-token";
    private static final int MAX_CONTENT = 2000;
    private static final Pattern USER_AGENT = Pattern.compile("DiscordBot \\(.+, .+\\).*");
    private static final JsonMapper JSON = new JsonMapper();

    private final LoopbackServer server = new LoopbackServer();
    private final RateLimit rateLimit = new RateLimit();
    private final Queue<Response> scripted = new ArrayDeque<>();
    private final List<String> messages = new ArrayList<>();
    private final List<Consumer<String>> listeners = new ArrayList<>();
    private boolean pingedAnyone;

    public FakeDiscord() {
        server.serve(this::answer);
    }

    /** The webhook's address, token included. */
    public URI url() {
        return server.url().resolve(WEBHOOK + TOKEN);
    }

    /** The content of every accepted message, oldest first. */
    public synchronized List<String> messages() {
        return List.copyOf(messages);
    }

    public synchronized boolean pingedAnyone() {
        return pingedAnyone;
    }

    /** Every request so far, accepted or not. */
    public List<Request> requests() {
        return server.requests();
    }

    public synchronized void onMessage(Consumer<String> listener) {
        listeners.add(listener);
    }

    /** Answers the next requests with these replies, one each, and drops their messages. See {@link DiscordReplies}. */
    public synchronized void replyNext(Response... replies) {
        scripted.addAll(List.of(replies));
    }

    @Override
    public void close() {
        server.close();
    }

    private synchronized Response answer(Request request) {
        if (!scripted.isEmpty()) {
            return scripted.remove();
        }
        return refusal(request).orElseGet(() -> rateLimit.admit(Instant.now(), () -> post(request)));
    }

    private static Optional<Response> refusal(Request request) {
        if (!USER_AGENT.matcher(request.header("User-Agent").orElse("")).matches()) {
            return Optional.of(error(403, 40333, "internal network error"));
        }
        if (!request.path().startsWith(WEBHOOK)) {
            return Optional.of(DiscordReplies.unknownWebhook());
        }
        if (!request.path().equals(WEBHOOK + TOKEN)) {
            return Optional.of(error(401, 50027, "Invalid Webhook Token"));
        }
        if (!request.method().equals("POST")) {
            return Optional.of(error(405, 0, "405: Method Not Allowed"));
        }
        if (!request.header("Content-Type").orElse("").startsWith("application/json")) {
            return Optional.of(error(400, 50035, "Invalid Form Body"));
        }
        return Optional.empty();
    }

    private Response post(Request request) {
        JsonNode message;
        try {
            message = JSON.readTree(request.body());
        } catch (JacksonException e) {
            return error(400, 50109, "The request body contains invalid JSON.");
        }
        String content = message.path("content").stringValueOpt().orElse("");
        if (content.isBlank()) {
            return error(400, 50006, "Cannot send an empty message");
        }
        if (content.length() > MAX_CONTENT) {
            return error(400, 50035, "Invalid Form Body");
        }
        messages.add(content);
        pingedAnyone |= Mentions.ping(content, message.path("allowed_mentions"));
        listeners.forEach(listener -> listener.accept(content));

        if (!request.parameter("wait").equals(Optional.of("true"))) {
            return Response.status(204);
        }
        JsonNode saved = JSON.createObjectNode()
                .put("id", String.valueOf(messages.size()))
                .put("content", content);
        return Response.json(200, saved.toString());
    }
}
