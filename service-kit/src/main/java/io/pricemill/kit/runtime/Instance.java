package io.pricemill.kit.runtime;

import io.pricemill.model.Service;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * One running copy of a service.
 *
 * @param name unique among the service's running copies, and the same after a restart
 * @param endpoint where it serves HTTP, or null for nowhere
 * @param console matters to the monitor alone
 * @param replica whether it is a process of its own, of which more may be starting
 */
public record Instance(
        Service service, String name, @Nullable InetSocketAddress endpoint, ConsoleAccess console, boolean replica) {

    public Instance(Service service, String name, @Nullable InetSocketAddress endpoint, ConsoleAccess console) {
        this(service, name, endpoint, console, false);
    }

    public Instance(Service service, String name, @Nullable InetSocketAddress endpoint) {
        this(service, name, endpoint, ConsoleAccess.LOCAL);
    }
}
