package io.pricemill.simulator.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One request, as it arrived.
 *
 * @param target the path and query, still percent-encoded
 * @param headers by lower-case name
 * @param remotePort the same for all requests on one connection
 */
public record Request(
        String method, String target, Map<String, String> headers, String body, Instant time, int remotePort) {

    public String path() {
        return target.split("\\?", 2)[0];
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name.toLowerCase(Locale.ROOT)));
    }

    public Optional<String> parameter(String name) {
        return parameters(name).stream().findFirst();
    }

    /** Every value that the query gives for a name, decoded. */
    public List<String> parameters(String name) {
        String query = target.substring(Math.min(path().length() + 1, target.length()));
        List<String> values = new ArrayList<>();
        for (String pair : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2 && URLDecoder.decode(parts[0], UTF_8).equals(name)) {
                values.add(URLDecoder.decode(parts[1], UTF_8));
            }
        }
        return values;
    }

    /** A whole-number parameter; empty if it is absent or anything else. */
    public Optional<Integer> number(String name) {
        return parameter(name).filter(text -> text.matches("-?\\d{1,9}")).map(Integer::valueOf);
    }
}
