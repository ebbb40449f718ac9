package io.pricemill.kit.runtime;

import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Who may reach the console.
 *
 * @param address where it listens, or null for where its service would
 * @param names the host names that it answers to, besides localhost, in lower case
 */
public record ConsoleAccess(
        @Nullable InetAddress address, @Nullable String password, List<String> names) {
    public static final ConsoleAccess LOCAL = new ConsoleAccess(null, null, List.of());
    public static final String USER = "operator";

    private static final int SHORTEST_PASSWORD = 12;
    private static final Pattern HOST_NAME = Pattern.compile("[a-z0-9._-]{1,253}");

    /** Refuses whatever would open the console to others without a password. */
    public static ConsoleAccess from(Environment environment) {
        var access = new ConsoleAccess(
                environment.get("CONSOLE_ADDRESS").map(ConsoleAccess::address).orElse(null),
                environment.get("CONSOLE_PASSWORD").map(ConsoleAccess::password).orElse(null),
                environment.get("CONSOLE_HOSTS").map(ConsoleAccess::names).orElse(List.of()));
        if (access.password == null && access.address != null && !access.address.isLoopbackAddress()) {
            throw needsPassword("PRICEMILL_CONSOLE_ADDRESS");
        }
        if (access.password == null && !access.names.isEmpty()) {
            throw needsPassword("PRICEMILL_CONSOLE_HOSTS");
        }
        return access;
    }

    private static UsageException needsPassword(String variable) {
        return new UsageException(variable + " opens the console to other machines, so it needs a password."
                + " Set PRICEMILL_CONSOLE_PASSWORD, with " + SHORTEST_PASSWORD + " characters or more.");
    }

    private static InetAddress address(String text) {
        try {
            InetAddress address = InetAddress.getByName(text.strip());
            if (address.isAnyLocalAddress()
                    || address.isLoopbackAddress()
                    || NetworkInterface.getByInetAddress(address) != null) {
                return address;
            }
        } catch (IOException unknown) {
            // Refused below.
        }
        throw new UsageException(
                "PRICEMILL_CONSOLE_ADDRESS must be an address of this machine, or 0.0.0.0 for all, with no port.");
    }

    private static String password(String text) {
        if (text.codePointCount(0, text.length()) < SHORTEST_PASSWORD) {
            throw new UsageException(
                    "PRICEMILL_CONSOLE_PASSWORD must have " + SHORTEST_PASSWORD + " characters or more.");
        }
        return text;
    }

    private static List<String> names(String text) {
        List<String> names = List.of(text.strip().toLowerCase(Locale.ROOT).split("[,;\\s]+"));
        if (!names.stream().allMatch(HOST_NAME.asMatchPredicate())) {
            throw new UsageException("PRICEMILL_CONSOLE_HOSTS must be host names with commas between them,"
                    + " such as nas.local,console.example, with no https:// and no port.");
        }
        return names;
    }

    @Override
    public String toString() {
        return "ConsoleAccess[password hidden]";
    }
}
