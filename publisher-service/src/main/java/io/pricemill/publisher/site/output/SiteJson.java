package io.pricemill.publisher.site.output;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.time.Instant;
import java.util.Locale;
import java.util.TimeZone;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** How all of the site's JSON is spelt: snake_case names, whole-second UTC times, nulls written. */
public final class SiteJson {
    private static final JsonFormat.Value WHOLE_SECONDS = JsonFormat.Value.forPattern("uuuu-MM-dd'T'HH:mm:ssX")
            .withLocale(Locale.ROOT)
            .withTimeZone(TimeZone.getTimeZone("UTC"));
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .withConfigOverride(Instant.class, times -> times.setFormat(WHOLE_SECONDS))
            .build();

    private SiteJson() {}

    public static byte[] bytes(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }
}
