package io.pricemill.platforms.markup.visible;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Lists the text that a browser would show, as far as that can be told without style sheets. */
final class Pieces implements NodeFilter {
    private static final Set<String> NOT_TEXT =
            Set.of("script", "style", "template", "noscript", "svg", "select", "textarea", "iframe", "datalist");
    private static final Set<String> BUTTON_INPUTS = Set.of("submit", "button", "image");
    private static final Pattern HIDING_STYLE = Pattern.compile("(?i)display\\s*:\\s*none|visibility\\s*:\\s*hidden");
    private static final Pattern HIDING_CLASS = Pattern.compile("(?i)(?:^|\\s)(?:(?:is|u|js|a|aok|ng|mfp|\\S+-)-)?"
            + "(?:hidden|hide|invisible|d-none|display-?none|dsp-none)(?:\\s|$)|print-?only|visible-print|on-?print");
    private static final Pattern SHOWN_ON_WIDE_SCREENS =
            Pattern.compile("\\b(?:sm|md|lg|xl)[:-](?:\\w+-)?(?:block|flex|inline|grid|table)");

    private final List<Piece> pieces = new ArrayList<>();
    /** A page repeats the same few classes thousands of times. */
    private final Map<String, Boolean> hidingClasses = new HashMap<>();

    private Pieces() {}

    static List<Piece> in(Element root) {
        Pieces reader = new Pieces();
        root.filter(reader);
        return reader.pieces;
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text && !text.isBlank() && text.parent() != null) {
            add(text.getWholeText(), text.parent());
        } else if (node instanceof Element element) {
            // A page that hides its whole body shows it again by script.
            if (depth > 0 && isHidden(element)) {
                return FilterResult.SKIP_ENTIRELY;
            }
            if (element.nameIs("input") && BUTTON_INPUTS.contains(element.attr("type"))) {
                add(element.hasAttr("alt") ? element.attr("alt") : element.attr("value"), element);
            } else if (element.nameIs("img") && isStatusPicture(element.attr("alt"))) {
                add(element.attr("alt"), element);
            }
        }
        return FilterResult.CONTINUE;
    }

    private static boolean isStatusPicture(String description) {
        return Phrases.saysBuy(description) || Phrases.saysSoldOut(description);
    }

    private boolean isHidden(Element element) {
        if (NOT_TEXT.contains(element.normalName()) || element.hasAttr("hidden")) {
            return true;
        }
        String style = element.attr("style");
        if (!style.isEmpty() && HIDING_STYLE.matcher(style).find()) {
            return true;
        }
        return hidingClasses.computeIfAbsent(element.attr("class"), Pieces::hides);
    }

    private static boolean hides(String classAttribute) {
        String classes = classAttribute.toLowerCase(Locale.ROOT);
        return (classes.contains("hid")
                        || classes.contains("none")
                        || classes.contains("visible")
                        || classes.contains("print"))
                && HIDING_CLASS.matcher(classes).find()
                && !SHOWN_ON_WIDE_SCREENS.matcher(classes).find();
    }

    private void add(String written, Element element) {
        String text = isPlain(written) ? written.strip() : withPlainSpaces(written);
        if (!text.isEmpty()) {
            pieces.add(new Piece(pieces.size(), text, element));
        }
    }

    /** Printable ASCII with single spaces, which need not be copied. */
    private static boolean isPlain(String written) {
        char previous = 0;
        for (int i = 0; i < written.length(); i++) {
            char letter = written.charAt(i);
            if (letter < ' ' || letter > '~' || (letter == ' ' && previous == ' ')) {
                return false;
            }
            previous = letter;
        }
        return true;
    }

    private static String withPlainSpaces(String written) {
        StringBuilder text = new StringBuilder(written.length());
        boolean gap = false;
        for (int i = 0; i < written.length(); i++) {
            char letter = written.charAt(i);
            boolean printable = letter > ' ' && letter <= '~';
            if (!printable && (Character.isWhitespace(letter) || Character.isSpaceChar(letter))) {
                gap = !text.isEmpty();
            } else if (printable || Character.getType(letter) != Character.FORMAT) {
                if (gap) {
                    text.append(' ');
                }
                text.append(letter);
                gap = false;
            }
        }
        return text.toString();
    }
}
