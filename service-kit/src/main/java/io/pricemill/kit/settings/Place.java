package io.pricemill.kit.settings;

import java.nio.file.Path;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.Node;

/** A line and a column, both counted from 1. */
record Place(int line, int column) {
    static Place of(Node node) {
        return of(node.getStartMark());
    }

    static Place of(Mark mark) {
        return new Place(mark.getLine() + 1, mark.getColumn() + 1);
    }

    static Place at(String text, int index) {
        String before = text.substring(0, index);
        int breaks = (int) before.chars().filter(character -> character == '\n').count();
        return new Place(breaks + 1, before.codePointCount(before.lastIndexOf('\n') + 1, index) + 1);
    }

    /** Puts the place before a message, in the form that editors and terminals turn into a link. */
    String report(Path file, String message) {
        return file + ":" + line + ":" + column + ": " + message;
    }
}
