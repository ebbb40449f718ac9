package io.pricemill.publisher.site.output;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.TimeZone;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** How all of the site's JSON is spelt: snake_case names, whole-second UTC times, nulls written. */
public final class SiteJson {
    private static final String TIME_PATTERN = "uuuu-MM-dd'T'HH:mm:ssX";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern(TIME_PATTERN, Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final JsonFormat.Value WHOLE_SECONDS =
            JsonFormat.Value.forPattern(TIME_PATTERN).withLocale(Locale.ROOT).withTimeZone(TimeZone.getTimeZone("UTC"));
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .withConfigOverride(Instant.class, times -> times.setFormat(WHOLE_SECONDS))
            .build();

    private SiteJson() {}

    /** It puts nothing between one value and the next. */
    static JsonGenerator generator(OutputStream target) {
        return MAPPER.writer().withRootValueSeparator("").createGenerator(target);
    }

    static String spelt(Instant time) {
        return TIME.format(time);
    }

    /** Reads back what a build wrote, or the part of it that the type names. */
    public static <T> T read(byte[] json, TypeReference<T> type) {
        return MAPPER.readValue(json, type);
    }

    public static byte[] bytes(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }
}
