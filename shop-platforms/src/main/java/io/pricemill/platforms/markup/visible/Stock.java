package io.pricemill.platforms.markup.visible;

import io.pricemill.model.offers.Availability;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/**
 * What the buy box says about stock.
 *
 * @param buttons its buy buttons that can be pressed
 * @param saysSoldOut whether it has none, and a notice says so
 */
record Stock(List<Piece> buttons, boolean saysSoldOut) {
    private static final int NOTICE_BEFORE = 8;
    private static final int NOTICE_AFTER = 60;
    private static final int CONTROL_LEVELS = 4;
    private static final Pattern DISABLED = Pattern.compile("(?i)(?:^|[\\s_-])disabled(?:\\s|$)");
    private static final Evaluator CONTROL =
            Selector.evaluatorOf("button, a, input, [role=button], [onclick], [class*=btn], [class*=button]");
    private static final Evaluator NATIVE_CONTROL = Selector.evaluatorOf("button, a, input");
    private static final Evaluator ROW = Selector.evaluatorOf("li, tr, button");

    static Stock in(Area area) {
        List<Piece> buttons = area.pieces().stream()
                .filter(piece -> Phrases.saysBuy(piece.text()) && area.isOwn(piece))
                .filter(piece -> control(piece).filter(Stock::isEnabled).isPresent())
                .toList();
        boolean soldOut = buttons.isEmpty()
                && area.pieces().stream()
                        .filter(piece -> area.offset(piece) >= -NOTICE_BEFORE && area.offset(piece) <= NOTICE_AFTER)
                        .filter(piece -> Phrases.saysSoldOut(piece.text()) && area.isOwn(piece))
                        .anyMatch(piece -> !isAboutOption(piece, area) && !area.followsOtherName(piece));
        return new Stock(buttons, soldOut);
    }

    /** Themes keep a "Sold out" badge in every page and hide it by style sheet, so a live button outranks it. */
    Availability availability() {
        if (!buttons.isEmpty()) {
            return Availability.IN_STOCK;
        }
        return saysSoldOut ? Availability.OUT_OF_STOCK : Availability.UNKNOWN;
    }

    private static Optional<Element> control(Piece piece) {
        return Tree.ancestors(piece.element())
                .limit(CONTROL_LEVELS)
                .filter(each -> each.is(CONTROL))
                .reduce((inner, outer) -> inner.is(NATIVE_CONTROL) ? inner : outer);
    }

    private static boolean isEnabled(Element control) {
        return !control.hasAttr("disabled")
                && !control.attr("aria-disabled").equals("true")
                && !DISABLED.matcher(control.className()).find();
    }

    private static boolean isAboutOption(Piece notice, Area area) {
        return area.apartFromTitle(notice.element())
                .limit(CONTROL_LEVELS)
                .anyMatch(box -> area.naming().isOption(box) || isRowOfChoices(box, notice));
    }

    /** A row such as "XL Sold out", as opposed to "Availability: Sold out". */
    private static boolean isRowOfChoices(Element box, Piece notice) {
        return box.is(ROW)
                && !box.siblingElements().isEmpty()
                && !box.text().equals(notice.text())
                && !Phrases.saysSoldOut(box.text());
    }
}
