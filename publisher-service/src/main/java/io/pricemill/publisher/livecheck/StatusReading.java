package io.pricemill.publisher.livecheck;

import io.pricemill.model.PlainText;
import io.pricemill.publisher.site.SiteRenderer;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Judges what was found where {@code status.json} should be. */
record StatusReading(String build) implements Expectation {
    private static final int MAX_BYTES = 2 * 1024 * 1024;

    private static final int MAX_QUOTED = 64;

    @Override
    public String path() {
        return SiteRenderer.STATUS_FILE;
    }

    @Override
    public int mostBytes() {
        return MAX_BYTES;
    }

    @Override
    public Optional<String> mismatch(byte[] content) {
        if (content.length > MAX_BYTES) {
            return Optional.of("more than " + MAX_BYTES + " bytes, too much for a status file");
        }
        if (content.length == 0) {
            return Optional.of("an empty file");
        }
        JsonNode found;
        try {
            found = JsonMapper.shared().readTree(content).path("build");
        } catch (JacksonException e) {
            return Optional.of("something that is not JSON, such as a fallback page");
        }
        if (!found.isString()) {
            return Optional.of("JSON that names no build");
        }
        if (found.asString().equals(build)) {
            return Optional.empty();
        }
        return Optional.of("the status of build " + PlainText.oneLine(found.asString(), MAX_QUOTED));
    }
}
