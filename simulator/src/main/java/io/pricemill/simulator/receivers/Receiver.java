package io.pricemill.simulator.receivers;

import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A running service that takes posts and keeps those that it accepts. Thread-safe. */
public abstract sealed class Receiver<T> implements AutoCloseable permits FakeNtfy, FakeWebhook {
    private final LoopbackServer server = new LoopbackServer();
    private final Queue<Response> scripted = new ArrayDeque<>();
    private final List<T> messages = new ArrayList<>();
    private final String path;
    private @Nullable String token;

    Receiver(String path) {
        this.path = path;
        server.serve(this::answer);
    }

    public URI url() {
        return server.url().resolve(path);
    }

    /** Every accepted message, oldest first. */
    public synchronized List<T> messages() {
        return List.copyOf(messages);
    }

    /** Every request so far, accepted or not. */
    public List<Request> requests() {
        return server.requests();
    }

    /** From now on, only posts with this bearer token are taken. */
    public synchronized void requireToken(String secret) {
        token = secret;
    }

    /** Answers the next requests with these replies, one each, and drops their messages. */
    public synchronized void replyNext(Response... replies) {
        scripted.addAll(List.of(replies));
    }

    @Override
    public void close() {
        server.close();
    }

    abstract Response receive(Request request);

    final synchronized void accept(T message) {
        messages.add(message);
    }

    final synchronized boolean isAllowed(Request request) {
        return token == null || request.header("Authorization").equals(Optional.of("Bearer " + token));
    }

    private synchronized Response answer(Request request) {
        return scripted.isEmpty() ? receive(request) : scripted.remove();
    }
}
