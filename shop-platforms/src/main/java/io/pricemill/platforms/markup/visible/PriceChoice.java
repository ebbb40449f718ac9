package io.pricemill.platforms.markup.visible;

import io.pricemill.model.offers.Availability;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;

/** Weighs the amounts around a title: one that looks like a price and stands near the title or the button wins. */
final class PriceChoice {
    private static final int SIGNED = 2;
    private static final int NAMED_PRICE = 3;
    private static final int STANDS_ALONE = 2;
    private static final int BY_BUTTON = 2;
    private static final int IN_SENTENCE = -4;
    private static final int AFTER_OTHER_NAME = -2;
    private static final int BEFORE_TITLE = -2;
    private static final int LABELLED = 1;
    private static final double ENOUGH_ON_PRODUCT_PAGE = 0.5;
    private static final double ENOUGH_ELSEWHERE = 2;
    private static final double PROMINENT = 4;

    private static final int SHORT_TEXT = 14;
    private static final int SENTENCE = 35;
    private static final int BUTTON_REACH = 15;
    private static final int DIRECTLY_ABOVE = 3;
    private static final int PAIR_REACH = 6;
    private static final int NAMING_LEVELS = 3;
    private static final double MOST_WITH_TAX = 1.3;

    private final Area area;
    private final Stock stock;
    private final List<Candidate> candidates;

    private record Candidate(Figure figure, Role role, double score) {

        BigDecimal amount() {
            return figure.amount();
        }

        boolean isPayable() {
            return role != Role.FORMER && role != Role.OTHER;
        }

        boolean pairsWith(Candidate other) {
            return figure.piece().distanceTo(other.figure.piece()) <= PAIR_REACH;
        }
    }

    PriceChoice(Area area, Stock stock) {
        this.area = area;
        this.stock = stock;
        boolean soldOut = stock.availability() == Availability.OUT_OF_STOCK;
        this.candidates = area.ownFigures().stream()
                .filter(figure ->
                        !soldOut || Wording.namesPrice(figure.before()) || !area.followsOtherName(figure.piece()))
                .map(figure -> new Candidate(figure, role(figure), score(figure)))
                .toList();
    }

    Optional<ShownPrice> best(boolean knownProductPage) {
        double enough = knownProductPage ? ENOUGH_ON_PRODUCT_PAGE : ENOUGH_ELSEWHERE;
        List<Candidate> payable = candidates.stream()
                .filter(candidate -> candidate.isPayable() && candidate.score >= enough)
                .toList();
        Optional<Candidate> best = payable.stream().max(Comparator.comparingDouble(Candidate::score));
        // Without a title nothing says which of several prices is the page's own.
        if (best.isEmpty() || (area.title() == null && !payable.stream().allMatch(best.get()::pairsWith))) {
            return Optional.empty();
        }
        Candidate current = payable.stream()
                .filter(other -> replaces(other, best.get()))
                .findFirst()
                .orElse(best.get());
        Candidate paid = candidates.stream()
                .filter(other -> addsTaxTo(other, current))
                .findFirst()
                .orElse(current);
        boolean beforeTax = Tax.of(paid.figure) == Tax.EXCLUDED;
        boolean prominent = best.get().score >= PROMINENT;
        return Optional.of(
                new ShownPrice(paid.amount(), former(paid).orElse(null), paid.figure.written(), prominent, beforeTax));
    }

    boolean shows(BigDecimal amount) {
        return candidates.stream()
                .anyMatch(each -> each.isPayable() && each.amount().compareTo(amount) == 0);
    }

    private static boolean replaces(Candidate lower, Candidate best) {
        return lower.pairsWith(best)
                && lower.figure.signed()
                && lower.amount().compareTo(best.amount()) < 0
                && best.role != Role.SALE
                && (lower.role == Role.SALE || (best.role == Role.REGULAR && lower.score > best.score - 2));
    }

    private static boolean addsTaxTo(Candidate gross, Candidate net) {
        double ratio = gross.amount().doubleValue() / net.amount().doubleValue();
        boolean samePiece = gross.figure.piece().equals(net.figure.piece());
        return gross.isPayable()
                && gross.pairsWith(net)
                && ratio > 1
                && ratio <= MOST_WITH_TAX
                && Tax.of(gross.figure) == Tax.INCLUDED
                && (Tax.of(net.figure) == Tax.EXCLUDED || (samePiece && Tax.of(net.figure) == Tax.UNSAID));
    }

    /** Style sheets hide such a number, which is there for scripts. */
    private boolean repeatsInCents(Figure bare) {
        return !bare.signed()
                && area.ownFigures().stream()
                        .anyMatch(shown -> shown.signed()
                                && shown.amount().movePointRight(2).compareTo(bare.amount()) == 0);
    }

    /** An extra that the shopper may tick, such as gift wrap. */
    private static boolean isAddOn(Element box) {
        return box.nameIs("label")
                && (box.selectFirst("input[type=checkbox]") != null || box.is("input[type=checkbox] + label"));
    }

    private Optional<BigDecimal> former(Candidate paid) {
        return candidates.stream()
                .filter(other -> other.role == Role.FORMER || other.role == Role.REGULAR)
                .filter(other -> other.pairsWith(paid) && other.amount().compareTo(paid.amount()) > 0)
                .map(Candidate::amount)
                .findFirst();
    }

    private Role role(Figure figure) {
        Naming naming = area.naming();
        Role worded = Wording.role(figure.before(), figure.after());
        if (worded == Role.OTHER
                || isNamed(figure, box -> naming.isOtherAmount(box) || isAddOn(box))
                || repeatsInCents(figure)) {
            return Role.OTHER;
        }
        if (isStruck(figure)) {
            return Role.FORMER;
        }
        if (worded != Role.PLAIN) {
            return worded;
        }
        return area.apartFromTitle(figure.piece().element())
                .limit(NAMING_LEVELS)
                .takeWhile(box -> holdsOnly(box, figure))
                .filter(box -> naming.isRegular(box) || naming.isSale(box))
                .map(box -> naming.isSale(box) ? Role.SALE : Role.REGULAR)
                .findFirst()
                .orElse(Role.PLAIN);
    }

    // A box called "has-old-price" holds the new price too.
    private boolean isStruck(Figure figure) {
        return isNamed(figure, box -> area.naming().isStruck(box) && holdsOnly(box, figure));
    }

    private boolean holdsOnly(Element box, Figure figure) {
        return area.ownFigures().stream()
                .filter(other -> other.piece().distanceTo(figure.piece()) <= PAIR_REACH)
                .filter(other -> other.amount().compareTo(figure.amount()) != 0)
                .filter(other -> Wording.role(other.before(), other.after()) != Role.OTHER)
                .noneMatch(other -> Tree.holds(box, other.piece().element()));
    }

    private double score(Figure figure) {
        Piece piece = figure.piece();
        int offset = area.offset(piece);
        boolean named = isNamed(figure, area.naming()::isPrice) || Wording.namesPrice(figure.before());
        boolean byButton = stock.buttons().stream().anyMatch(button -> button.distanceTo(piece) <= BUTTON_REACH);
        return (figure.signed() ? SIGNED : 0)
                + (named ? NAMED_PRICE : 0)
                + (Wording.namesPrice(figure.before()) ? LABELLED : 0)
                + (figure.prose() <= SHORT_TEXT ? STANDS_ALONE : 0)
                + (figure.prose() > SENTENCE ? IN_SENTENCE : 0)
                + (byButton ? BY_BUTTON : 0)
                + (area.followsOtherName(piece) ? AFTER_OTHER_NAME : 0)
                + (offset < -DIRECTLY_ABOVE ? BEFORE_TITLE : 0)
                - Math.log1p(Math.abs(offset)) / Math.log(2);
    }

    private boolean isNamed(Figure figure, Predicate<Element> name) {
        return area.apartFromTitle(figure.piece().element())
                .limit(NAMING_LEVELS)
                .anyMatch(name);
    }
}
