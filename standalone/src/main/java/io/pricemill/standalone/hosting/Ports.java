package io.pricemill.standalone.hosting;

import io.pricemill.kit.runtime.ConsoleAccess;
import io.pricemill.kit.runtime.Environment;
import io.pricemill.model.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the services listen: on loopback, unless the console is given an address.
 *
 * @param first the site's port, which the other four follow; 0 for any free ones; null for no HTTP at all
 */
public record Ports(@Nullable Integer first, ConsoleAccess console) {
    public static final Ports NONE = new Ports(null);

    private static final int USUAL_FIRST = 8470;
    private static final List<Service> ORDER =
            List.of(Service.PUBLISHER, Service.MONITOR, Service.COLLECTOR, Service.VALIDATOR, Service.MATCHER);

    public Ports(@Nullable Integer first) {
        this(first, ConsoleAccess.LOCAL);
    }

    public static Ports from(Environment environment) {
        return new Ports(environment.port().orElse(USUAL_FIRST), ConsoleAccess.from(environment));
    }

    /** The service's port if it is free, and otherwise any. */
    public @Nullable InetSocketAddress endpointOf(Service service) {
        if (first == null) {
            return null;
        }
        int port = first + ORDER.indexOf(service);
        InetAddress address = service == Service.MONITOR && console.address() != null
                ? console.address()
                : InetAddress.getLoopbackAddress();
        return new InetSocketAddress(address, first != 0 && isFree(address, port) ? port : 0);
    }

    private static boolean isFree(InetAddress address, int port) {
        try (var probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(address, port));
            return true;
        } catch (IOException | IllegalArgumentException unusable) {
            return false;
        }
    }
}
