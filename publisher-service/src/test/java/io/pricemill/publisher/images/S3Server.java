package io.pricemill.publisher.images;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.publisher.images.store.S3Clients;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.s3.S3Client;

/** S3Proxy on loopback, in a process of its own, with its objects in memory. It checks signatures. */
final class S3Server implements AutoCloseable {
    private static final String ACCESS_KEY = "test-access";
    private static final String SECRET_KEY = "test-secret";

    private final URI endpoint;
    private final Process process;
    private final S3Client client;
    private int buckets;

    S3Server(Path folder) throws IOException {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            endpoint = URI.create("http://127.0.0.1:" + free.getLocalPort());
        }
        Path properties = Files.writeString(
                folder.resolve("s3proxy.properties"), """
                s3proxy.endpoint=%s
                s3proxy.authorization=aws-v2-or-v4
                s3proxy.identity=%s
                s3proxy.credential=%s
                jclouds.provider=transient
                jclouds.identity=unused
                jclouds.credential=unused
                """.formatted(endpoint, ACCESS_KEY, SECRET_KEY));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path log = folder.resolve("s3proxy.log");
        process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-jar",
                        "target/s3proxy.jar",
                        "--properties",
                        properties.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        client = S3Clients.of(bucket("none"));
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> !process.isAlive() || client.listBuckets() != null);
        assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
    }

    S3Client client() {
        return client;
    }

    ImageSettings.Bucket newBucket() {
        buckets++;
        ImageSettings.Bucket bucket = bucket("bucket-" + buckets);
        client.createBucket(create -> create.bucket(bucket.name()));
        return bucket;
    }

    ImageSettings.Bucket bucket(String name) {
        return new ImageSettings.Bucket(endpoint, "us-east-1", name, "prices/", ACCESS_KEY, SECRET_KEY);
    }

    /** Passes on a request without a body. It keeps its Host header, which the signature covers. */
    Response forward(Request request) {
        // Version 1.0, so that the answer comes in one piece and ends with the connection.
        var sent = new StringBuilder(request.method() + " " + request.target() + " HTTP/1.0\r\n");
        request.headers()
                .forEach((name, value) -> sent.append(name.equals("connection") ? "" : name + ": " + value + "\r\n"));
        try (var socket = new Socket(endpoint.getHost(), endpoint.getPort())) {
            socket.getOutputStream().write((sent + "\r\n").getBytes(UTF_8));
            String[] headAndBody = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            List<String> lines = headAndBody[0].lines().toList();
            Map<String, String> headers = lines.stream()
                    .skip(1)
                    .map(line -> line.split(": ", 2))
                    .collect(toMap(pair -> pair[0], pair -> pair[1]));
            int status = Integer.parseInt(lines.get(0).split(" ")[1]);
            return new Response(status, headers, headAndBody[1].getBytes(UTF_8), Response.Delivery.WHOLE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws InterruptedException {
        client.close();
        process.destroyForcibly().waitFor();
    }
}
