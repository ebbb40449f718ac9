package io.pricemill.simulator.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** An HTTP server on a free port of 127.0.0.1, unless it is given another binding. It keeps every request. */
public final class LoopbackServer implements AutoCloseable {
    private static final long DRIP_MILLIS = 20;
    private static final int CHUNK_BYTES = 160_000;
    private static final int UNKNOWN_LENGTH = 0;

    static {
        // Headers and body are written apart, which costs 40 ms an answer under Nagle's algorithm.
        // The JDK reads this once, as the process creates its first server.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final String name;
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final CountDownLatch closed = new CountDownLatch(1);

    /** Takes a port. Nothing is answered until {@link #serve}. */
    public LoopbackServer() {
        this(Binding.LOOPBACK);
    }

    public LoopbackServer(Binding binding) {
        name = binding.name();
        try {
            server = HttpServer.create(new InetSocketAddress(binding.address(), binding.port()), 0);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot listen on " + binding.address() + ":" + binding.port(), e);
        }
    }

    /** Starts answering. The handler is called from many threads. */
    public void serve(Function<Request, Response> handler) {
        server.createContext("/", exchange -> {
            Request request = read(exchange);
            requests.add(request);
            try {
                deliver(handler.apply(request), exchange);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        server.setExecutor(workers);
        server.start();
    }

    /** The origin, without a closing slash. */
    public URI url() {
        return URI.create("http://" + name + ":" + server.getAddress().getPort());
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
        workers.shutdownNow();
    }

    private static Request read(HttpExchange exchange) throws IOException {
        Map<String, String> headers = new HashMap<>();
        exchange.getRequestHeaders()
                .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), String.join(", ", values)));
        return new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI().toString(),
                Map.copyOf(headers),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                Instant.now(),
                exchange.getRemoteAddress().getPort());
    }

    private void deliver(Response response, HttpExchange exchange) throws IOException, InterruptedException {
        byte[] body = response.body();
        switch (response.delivery()) {
            case WHOLE -> begin(response, exchange, body.length).close();
            case SILENT -> closed.await();
            case HUNG_UP -> hangUp();
            case STALLED -> {
                begin(response, exchange, body.length / 2).flush();
                closed.await();
            }
            case BROKEN -> {
                begin(response, exchange, body.length / 2).flush();
                hangUp();
            }
            case DRIPPING -> drip(body, begin(response, exchange, 0));
            case SLOW_CHUNKS -> sendInChunks(response, exchange);
        }
    }

    /** Sends the headers and the first bytes of the body. */
    private static OutputStream begin(Response response, HttpExchange exchange, int bytes) throws IOException {
        int length = response.body().length;
        response.headers().forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(response.status(), length == 0 ? -1 : length);
        OutputStream out = exchange.getResponseBody();
        if (bytes > 0) {
            out.write(response.body(), 0, bytes);
        }
        return out;
    }

    private static void drip(byte[] body, OutputStream out) throws IOException, InterruptedException {
        for (byte next : body) {
            out.write(next);
            out.flush();
            Thread.sleep(DRIP_MILLIS);
        }
        out.close();
    }

    private static void sendInChunks(Response response, HttpExchange exchange)
            throws IOException, InterruptedException {
        byte[] body = response.body();
        response.headers().forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(response.status(), UNKNOWN_LENGTH);
        try (OutputStream out = exchange.getResponseBody()) {
            for (int sent = 0; sent < body.length; sent += CHUNK_BYTES) {
                out.write(body, sent, Math.min(CHUNK_BYTES, body.length - sent));
                out.flush();
                Thread.sleep(DRIP_MILLIS);
            }
        }
    }

    /** The JDK's server closes the connection when its handler throws. */
    private static void hangUp() throws IOException {
        throw new IOException("Hung up on purpose");
    }
}
