package io.pricemill.platforms.markup;

import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.CDataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** Readers ask an element for its text and for its ancestors, so each level above a node costs that node again. */
final class NestingCost implements NodeVisitor {
    // Indentation is most of a real page's text. It is passed over and never held, except in a pre.
    private static final int BLANKS_A_CHARACTER = 10;

    private long cost;
    private int openPreformatted;

    private NestingCost() {}

    static long of(Element page) {
        var visitor = new NestingCost();
        page.traverse(visitor);
        return visitor.cost;
    }

    @Override
    public void head(Node node, int depth) {
        openPreformatted += isPreformatted(node) ? 1 : 0;
        cost += depth * (1L + (node instanceof TextNode text ? weightOf(text) : 0));
        if (node instanceof Element element && element.attributesSize() > 0) {
            for (Attribute attribute : element.attributes()) {
                cost += attribute.getValue().length();
            }
        }
    }

    @Override
    public void tail(Node node, int depth) {
        openPreformatted -= isPreformatted(node) ? 1 : 0;
    }

    private int weightOf(TextNode text) {
        int length = text.getWholeText().length();
        boolean isIndentation = openPreformatted == 0 && !(text instanceof CDataNode) && text.isBlank();
        return isIndentation ? length / BLANKS_A_CHARACTER : length;
    }

    private static boolean isPreformatted(Node node) {
        return node instanceof Element element && element.tag().preserveWhitespace();
    }
}
