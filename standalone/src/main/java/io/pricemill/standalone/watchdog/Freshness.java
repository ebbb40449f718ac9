package io.pricemill.standalone.watchdog;

import io.pricemill.standalone.watchdog.Verdict.State;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Judges the content of {@code status.json} by its {@code data_at}. Data as old as {@code maxAge} is stale. */
record Freshness(Duration maxAge) {
    static final int MOST_BYTES = 4 * 1024 * 1024;

    /** Clocks differ a little. A time further ahead would hide a dead machine for that much longer. */
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(15);

    Verdict judge(byte[] content, Instant now) {
        if (content.length > MOST_BYTES) {
            return unreadable("is larger than 4 MiB, too much for a status file");
        }
        JsonNode status = parse(content);
        if (status.isMissingNode()) {
            return unreadable("is not JSON");
        }
        JsonNode dataAt = status.path("data_at");
        if (dataAt.isNull()) {
            return new Verdict(State.STALE, "says that no run has been released yet");
        }
        try {
            return judge(
                    OffsetDateTime.parse(dataAt.stringValueOpt().orElse("")).toInstant(), now);
        } catch (DateTimeParseException e) {
            return unreadable("is JSON with no time in data_at");
        }
    }

    private Verdict judge(Instant dataAt, Instant now) {
        Instant shown = dataAt.truncatedTo(ChronoUnit.SECONDS);
        if (dataAt.isAfter(now.plus(CLOCK_SKEW))) {
            return unreadable("has data from %s, which is in the future, so a clock is wrong".formatted(shown));
        }
        Duration age = dataAt.isAfter(now) ? Duration.ZERO : Duration.between(dataAt, now);
        return new Verdict(
                age.compareTo(maxAge) < 0 ? State.FRESH : State.STALE,
                "has data from %s, which is %s old; the limit is %s".formatted(shown, words(age), words(maxAge)));
    }

    private static JsonNode parse(byte[] content) {
        try {
            return JsonMapper.shared().readTree(content);
        } catch (JacksonException e) {
            return JsonMapper.shared().missingNode();
        }
    }

    private static Verdict unreadable(String detail) {
        return new Verdict(State.UNREADABLE, detail);
    }

    private static String words(Duration time) {
        if (time.toMinutes() == 0) {
            return time.toSeconds() + " s";
        }
        if (time.toHours() == 0) {
            return time.toMinutes() + " min";
        }
        return time.toHours() + " h" + (time.toMinutesPart() == 0 ? "" : " " + time.toMinutesPart() + " min");
    }
}
