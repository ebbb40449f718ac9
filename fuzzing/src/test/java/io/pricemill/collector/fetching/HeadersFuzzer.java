package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** The lines are a Retry-After, a Date and a Location. A wait is at most a day, and a redirect's target is ASCII. */
public final class HeadersFuzzer {
    private static final Address FROM = new Address(new Origin("https", "shop.example", 443), "/a/b?c=d");

    private HeadersFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String[] values = (new String(input, StandardCharsets.ISO_8859_1) + "\n\n").split("\n", -1);
        var answer = new Outcome.Answer(429, Map.of("retry-after", values[0], "date", values[1]), new byte[0]);

        assertThat(RetryAfter.of(answer, Instant.EPOCH)).isBetween(Duration.ZERO, Duration.ofDays(1));
        Redirects.target(FROM, values[2])
                .ifPresent(target -> assertThat(target.url().toString()).matches("https?://[!-~]+"));
    }
}
