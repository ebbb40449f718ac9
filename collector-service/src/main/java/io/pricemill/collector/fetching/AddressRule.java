package io.pricemill.collector.fetching;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;

/**
 * Lets a shop lead only to public addresses and to its own configured host. It is the client's resolver, so the
 * addresses that were judged are the very ones that are connected to.
 */
final class AddressRule extends SystemDefaultDnsResolver {
    private final String shopHost;

    /** Thrown in place of connecting. */
    static final class Violation extends UnknownHostException {
        private static final long serialVersionUID = 1L;
    }

    AddressRule(String shopHost) {
        this.shopHost = withoutBrackets(shopHost);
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
        if (withoutBrackets(host).equalsIgnoreCase(shopHost)) {
            return resolved;
        }
        return Arrays.stream(resolved).filter(PublicAddresses::contains).toArray(InetAddress[]::new);
    }

    private static String withoutBrackets(String host) {
        return host.replace("[", "").replace("]", "");
    }
}
