package io.pricemill.platforms.recipes;

import io.pricemill.model.PlainText;
import io.pricemill.model.pages.Document;
import io.pricemill.model.recipes.Locator;
import io.pricemill.platforms.markup.Html;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** An element, or one attribute of it. */
record HtmlPart(Element element, @Nullable String attribute) implements Part {
    private static final Pattern CENTS = Pattern.compile("\\d\\d");
    private static final Pattern ENDS_IN_WHOLE_NUMBER = Pattern.compile("(?<![\\d.,])\\d+([.,]\\d{3})*$");
    private static final int LONGEST_PRICE_TEXT = 200;
    private static final String CROSSED_OUT = "del, s, strike";

    static HtmlPart of(Document answer) {
        return new HtmlPart(Html.parse(answer), null);
    }

    @Override
    public List<Part> values(Locator at) {
        if (!(at instanceof Locator.Css css)) {
            return List.of();
        }
        String name = css.attribute();
        List<Element> found = css.selector().isEmpty() ? List.of(element) : element.select(css.selector());
        return found.stream()
                .filter(each -> name == null || each.hasAttr(name))
                .<Part>map(each -> new HtmlPart(each, name))
                .toList();
    }

    @Override
    public List<Part> items(Locator at) {
        return values(at);
    }

    @Override
    public String text() {
        if (attribute != null) {
            return element.attr(attribute);
        }
        return element.nameIs("script") ? element.data() : element.text();
    }

    /** What is crossed out is never the price, whether it lies around the element or within it. */
    @Override
    public String priceText() {
        return element.closest(CROSSED_OUT) == null ? amountText() : "";
    }

    @Override
    public String listPriceText() {
        Element crossedOut = attribute == null ? element.select(CROSSED_OUT).last() : null;
        return crossedOut == null ? amountText() : new HtmlPart(crossedOut, null).amountText();
    }

    private String amountText() {
        if (attribute != null || element.childrenSize() == 0) {
            return text();
        }
        Element shown = element.clone();
        shown.children().select(CROSSED_OUT).remove();
        if (shown.text().length() <= LONGEST_PRICE_TEXT) {
            markCents(shown);
        }
        return shown.text();
    }

    /** Marks cents that only their own element sets apart. */
    private static void markCents(Element price) {
        TextNode before = null;
        for (TextNode piece : price.nodeStream(TextNode.class).toList()) {
            String text = plain(piece);
            if (text.isEmpty()) {
                continue;
            }
            if (before != null
                    && CENTS.matcher(text).matches()
                    && ENDS_IN_WHOLE_NUMBER.matcher(plain(before)).find()) {
                String whole = plain(before);
                before.text(" " + whole + (whole.contains(",") ? "." : ",") + text + " ");
                piece.text("");
                return;
            }
            before = piece;
        }
    }

    private static String plain(TextNode piece) {
        return PlainText.oneLine(piece.text(), LONGEST_PRICE_TEXT);
    }

    @Override
    public boolean isData() {
        return attribute != null || element.nameIs("script");
    }

    // A badge may be an empty element, and an attribute such as "disabled" has no value.
    @Override
    public boolean isTrue() {
        return attribute == null || !StockWords.isNo(text());
    }

    @Override
    public String base() {
        return element.baseUri();
    }
}
