package io.pricemill.platforms.markup.visible;

import org.jsoup.nodes.Element;

/**
 * A run of visible text.
 *
 * @param index its place in reading order; the difference of two is their distance on the page
 * @param element the innermost element that holds it
 */
record Piece(int index, String text, Element element) {

    /** Whether both lie within so many levels of one element. */
    boolean isBeside(Piece other, int levels) {
        Element shared = element;
        for (int level = 0; shared != null && level <= levels; level++) {
            if (Tree.holds(shared, other.element, levels)) {
                return true;
            }
            shared = shared.parent();
        }
        return false;
    }

    int distanceTo(Piece other) {
        return Math.abs(index - other.index);
    }
}
