package io.pricemill.acceptance.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A server on loopback that begins one answer, and never ends its headers. The JDK's own server cannot. */
final class DrippingHeaders implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final ExecutorService worker = Executors.newSingleThreadExecutor();

    DrippingHeaders() throws IOException {
        worker.submit(this::drip);
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + server.getLocalPort());
    }

    private Void drip() throws IOException, InterruptedException {
        try (Socket client = server.accept()) {
            client.getOutputStream().write("HTTP/1.1 200 OK\r\nX-Endless: ".getBytes(UTF_8));
            while (true) {
                client.getOutputStream().write('x');
                Thread.sleep(20);
            }
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        worker.shutdownNow();
    }
}
