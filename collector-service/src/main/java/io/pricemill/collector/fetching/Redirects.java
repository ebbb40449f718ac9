package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.Answer;
import io.pricemill.collector.fetching.Outcome.NoAnswer;
import java.net.URI;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.utils.URIUtils;

/** Follows redirects by hand, so that every hop is checked and paced like a first request. */
final class Redirects {
    private static final int MAX_REDIRECTS = 5;
    private static final Set<Integer> STATUSES = Set.of(301, 302, 303, 307, 308);
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[^!-~]|[\"<>\\\\^`{|}]|%(?!\\p{XDigit}{2})");

    /** Asks for one address. */
    @FunctionalInterface
    interface Hop {
        Outcome get(Address address) throws InterruptedException;
    }

    private Redirects() {}

    static Arrival follow(Address first, Hop hop) throws InterruptedException {
        Address current = first;
        for (int followed = 0; followed <= MAX_REDIRECTS; followed++) {
            Outcome outcome = hop.get(current);
            Optional<String> location = locationIn(outcome);
            if (location.isEmpty()) {
                return new Arrival(first, current, outcome);
            }
            Optional<Address> next = target(current, location.get());
            if (next.isEmpty()) {
                return new Arrival(
                        first,
                        current,
                        NoAnswer.forbidden("redirects to something that is not an http or https address"));
            }
            current = next.get();
        }
        return new Arrival(first, first, NoAnswer.unavailable("redirects more than " + MAX_REDIRECTS + " times"));
    }

    private static Optional<String> locationIn(Outcome outcome) {
        return outcome instanceof Answer answer && STATUSES.contains(answer.status())
                ? answer.header("location")
                : Optional.empty();
    }

    /** Shops send spaces and raw UTF-8, which browsers forgive. Each character of a header stands for one byte. */
    static Optional<Address> target(Address from, String location) {
        String escaped = NEEDS_ESCAPE
                .matcher(location)
                .replaceAll(found -> escape(found.group().charAt(0)));
        try {
            return Address.of(URIUtils.resolve(from.url(), URI.create(escaped)));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static String escape(char oneByte) {
        return "%" + HexFormat.of().withUpperCase().toHexDigits((byte) oneByte);
    }
}
