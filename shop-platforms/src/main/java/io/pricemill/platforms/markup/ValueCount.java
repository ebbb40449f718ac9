package io.pricemill.platforms.markup;

import tools.jackson.databind.JsonNode;

/** Counts the JSON values of all of a page's scripts, which are held together. */
final class ValueCount {
    private int values;

    /** Gives the tree back. Throws {@link Unreadable}, and does not count it, if it makes too many. */
    JsonNode admit(JsonNode tree) {
        int sum = values + sizeOf(tree);
        LooseJson.requireFew(sum);
        values = sum;
        return tree;
    }

    private static int sizeOf(JsonNode node) {
        int size = 1;
        for (JsonNode child : node) {
            size += sizeOf(child);
        }
        return size;
    }
}
