package io.pricemill.simulator.http;

/**
 * Where a simulated server listens.
 *
 * @param name the host in its own links
 * @param port 0 for any
 */
public record Binding(String address, String name, int port) {
    public static final Binding LOOPBACK = new Binding("127.0.0.1", "127.0.0.1", 0);

    /** For one of several servers, whose ports follow each other. */
    public Binding plus(int ports) {
        return port == 0 ? this : new Binding(address, name, port + ports);
    }
}
