package io.pricemill.simulator.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** An answer, and the way in which it reaches the client. */
@SuppressWarnings("ArrayRecordComponent") // Bodies are never compared.
public record Response(int status, Map<String, String> headers, byte[] body, Delivery delivery) {

    /** The ways in which a server or a network treats an answer. */
    public enum Delivery {
        WHOLE,
        /** Nothing is sent, and the connection stays open. */
        SILENT,
        /** Nothing is sent, and the connection is closed. */
        HUNG_UP,
        /** Half of the body is sent, and the connection stays open. */
        STALLED,
        /** Half of the body is sent, and the connection is closed. */
        BROKEN,
        /** The body is sent at fifty bytes a second. */
        DRIPPING,
        /** The body is sent in chunks with pauses between them, at eight megabytes a second, without its length. */
        SLOW_CHUNKS
    }

    public static Response of(int status, String contentType, byte[] body) {
        return new Response(status, Map.of("Content-Type", contentType), body, Delivery.WHOLE);
    }

    /** An answer without a body. */
    public static Response status(int status) {
        return new Response(status, Map.of(), new byte[0], Delivery.WHOLE);
    }

    public static Response text(int status, String text) {
        return of(status, "text/plain; charset=utf-8", text.getBytes(UTF_8));
    }

    public static Response html(int status, String html) {
        return of(status, "text/html; charset=utf-8", html.getBytes(UTF_8));
    }

    public static Response json(int status, String json) {
        return of(status, "application/json; charset=utf-8", json.getBytes(UTF_8));
    }

    public static Response redirect(String location) {
        return status(302).withHeader("Location", location);
    }

    /** No answer, until the server is closed. */
    public static Response stall() {
        return status(200).delivered(Delivery.SILENT);
    }

    public Response withHeader(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Response(status, Map.copyOf(more), body, delivery);
    }

    public Response delivered(Delivery how) {
        return new Response(status, headers, body, how);
    }

    public Response gzipped() {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Response(status, headers, packed.toByteArray(), delivery).withHeader("Content-Encoding", "gzip");
    }
}
