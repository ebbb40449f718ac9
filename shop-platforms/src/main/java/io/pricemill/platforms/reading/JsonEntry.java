package io.pricemill.platforms.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One element of a JSON list, not yet parsed.
 *
 * @param id its {@code id} field, or null if it has no usable one
 * @param childIds the ids of its variants
 */
public record JsonEntry(@Nullable String id, List<String> childIds, String json) {

    public JsonNode tree() {
        return Json.tree(json);
    }
}
