package io.pricemill.platforms.crawling;

import io.pricemill.model.pages.Document;

/** What an answer is, going by its first character. Saved answers have no content type. */
public enum Format {
    JSON_OBJECT,
    JSON_ARRAY,
    MARKUP,
    OTHER;

    public static Format of(Document document) {
        for (byte next : document.body()) {
            // Bytes past ASCII are negative, so this skips a byte order mark along with white space.
            if (next > ' ') {
                return switch (next) {
                    case '{' -> JSON_OBJECT;
                    case '[' -> JSON_ARRAY;
                    case '<' -> MARKUP;
                    default -> OTHER;
                };
            }
        }
        return OTHER;
    }

    public boolean isJson() {
        return this == JSON_OBJECT || this == JSON_ARRAY;
    }
}
