package io.pricemill.collector.fetching;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;

/**
 * Lets a shop lead only to public addresses and to its own configured hosts. It is the client's resolver, so the
 * addresses that were judged are the very ones that are connected to.
 */
final class AddressRule extends SystemDefaultDnsResolver {
    private final List<String> shopHosts;

    /** Thrown in place of connecting. */
    static final class Violation extends UnknownHostException {
        private static final long serialVersionUID = 1L;
    }

    AddressRule(Set<String> shopHosts) {
        this.shopHosts = shopHosts.stream().map(AddressRule::withoutBrackets).toList();
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] permitted = permitted(host, super.resolve(host));
        if (permitted.length == 0) {
            throw new Violation();
        }
        return permitted;
    }

    InetAddress[] permitted(String host, InetAddress... resolved) {
        if (shopHosts.stream().anyMatch(withoutBrackets(host)::equalsIgnoreCase)) {
            return resolved;
        }
        return Arrays.stream(resolved).filter(PublicAddresses::contains).toArray(InetAddress[]::new);
    }

    private static String withoutBrackets(String host) {
        return host.replace("[", "").replace("]", "");
    }
}
