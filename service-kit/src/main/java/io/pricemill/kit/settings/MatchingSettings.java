package io.pricemill.kit.settings;

import java.util.List;

/**
 * What the operator adds to matching.
 *
 * @param aliases each list holds two or more spellings of one name
 */
public record MatchingSettings(List<List<String>> aliases) {
    public static final MatchingSettings DEFAULTS = new MatchingSettings(List.of());
}
