package io.pricemill.embedded;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** A free port on the loopback interface, reserved until it is closed. */
final class Loopback implements AutoCloseable {
    static final String HOST = "127.0.0.1";

    private final ServerSocket socket;

    private Loopback(ServerSocket socket) {
        this.socket = socket;
    }

    static Loopback reserve() throws IOException {
        return new Loopback(new ServerSocket(0, 1, InetAddress.getAllByName(HOST)[0]));
    }

    int port() {
        return socket.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
