package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.Answer;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.utils.DateUtils;

/** Reads how long an answer asks to be left alone. */
final class RetryAfter {
    /** A slip in a shop's header must not keep it out for as long as the process lives. */
    private static final Duration LONGEST = Duration.ofDays(1);

    private static final Pattern SECONDS = Pattern.compile("\\d+(\\.\\d+)?");

    private RetryAfter() {}

    /** Zero if the header is absent, past or unreadable; a day at most. */
    static Duration of(Answer answer, Instant now) {
        String value = answer.header("retry-after").orElse("").strip();
        if (SECONDS.matcher(value).matches()) {
            BigDecimal millis = new BigDecimal(value).movePointRight(3);
            return Duration.ofMillis(
                    millis.min(BigDecimal.valueOf(LONGEST.toMillis())).longValue());
        }
        // A date is on the shop's clock, which need not agree with ours.
        Instant shopNow = answer.header("date").flatMap(RetryAfter::date).orElse(now);
        return date(value)
                .filter(shopNow::isBefore)
                .map(until -> Duration.between(shopNow, until))
                .map(wait -> wait.compareTo(LONGEST) > 0 ? LONGEST : wait)
                .orElse(Duration.ZERO);
    }

    private static Optional<Instant> date(String text) {
        return Optional.ofNullable(DateUtils.parseDate(
                text.replace("  ", " "),
                DateUtils.FORMATTER_RFC1123,
                DateUtils.FORMATTER_RFC1036,
                DateUtils.FORMATTER_ASCTIME.withZone(ZoneOffset.UTC)));
    }
}
