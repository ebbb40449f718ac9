package io.pricemill.platforms.links;

import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The parameters of an address, left as they are encoded. */
public final class Query {

    private Query() {}

    /** The first value of a parameter that is not empty. */
    public static Optional<String> value(URI address, String name) {
        return pairs(address).stream()
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** The address with only the parameters whose names pass. */
    public static URI keeping(URI address, Predicate<String> names) {
        List<String> kept = pairs(address).stream()
                .filter(pair -> names.test(pair.split("=", 2)[0]) && !pair.endsWith("="))
                .distinct()
                .toList();
        String query = kept.isEmpty() ? "" : "?" + String.join("&", kept);
        return URI.create(WebAddress.origin(address) + address.getRawPath() + query);
    }

    /** The same text for addresses that differ only in the order of their parameters or a last slash. */
    static String key(URI address) {
        return address.getRawPath().replaceFirst("/$", "") + "?"
                + String.join("&", pairs(address).stream().sorted().toList());
    }

    public static URI adding(URI address, String name, int value) {
        return URI.create(address + (address.getRawQuery() == null ? "?" : "&") + name + "=" + value);
    }

    private static List<String> pairs(URI address) {
        String query = address.getRawQuery();
        return query == null || query.isEmpty() ? List.of() : Arrays.asList(query.split("&", -1));
    }
}
