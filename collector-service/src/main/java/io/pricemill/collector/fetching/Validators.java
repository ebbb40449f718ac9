package io.pricemill.collector.fetching;

import io.pricemill.platforms.Reply;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hc.core5.http.HttpHeaders;
import org.jspecify.annotations.Nullable;

/**
 * What a server called one version of a page, to be returned word for word in a conditional request.
 *
 * @param url the address that answered, after redirects; they mean nothing at any other
 */
public record Validators(
        String url, @Nullable String etag, @Nullable String lastModified) {
    private static final Pattern RETURNABLE = Pattern.compile("[ -~]{1,512}");

    public static Validators of(Reply.Answered answer) {
        return new Validators(answer.document().url(), header(answer, "etag"), header(answer, "last-modified"));
    }

    /** The headers that make a request for this address conditional. */
    Map<String, String> conditionsFor(Address address) {
        if (!address.url().toString().equals(url)) {
            return Map.of();
        }
        Map<String, String> conditions = new HashMap<>();
        if (etag != null) {
            conditions.put(HttpHeaders.IF_NONE_MATCH, etag);
        }
        if (lastModified != null) {
            conditions.put(HttpHeaders.IF_MODIFIED_SINCE, lastModified);
        }
        return conditions;
    }

    private static @Nullable String header(Reply.Answered answer, String name) {
        String value = answer.headers().get(name);
        return value != null && RETURNABLE.matcher(value).matches() ? value : null;
    }
}
