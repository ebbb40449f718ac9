package io.pricemill.platforms.markup.visible;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The stretch of a page around its title, and which parts of it are about the page's own product. */
final class Area {
    private static final int PIECES_BEFORE = 80;
    private static final int PIECES_AFTER = 300;
    private static final int MAX_OWN_FIGURES = 60;

    private final @Nullable Title title;
    private final Naming naming;
    private final Links links;
    private final List<Piece> pieces;
    private final Set<Element> aroundTitle;
    private final List<Figure> figures;
    private final List<Figure> ownFigures;
    private final Set<Element> cards;
    private final Set<Piece> suggested = new HashSet<>();
    private final IdentityHashMap<Element, Boolean> elsewhere = new IdentityHashMap<>();

    Area(List<Piece> page, Element body, @Nullable Title title, Naming naming, Links links, @Nullable String hint) {
        this.title = title;
        this.naming = naming;
        this.links = links;
        int centre = title == null ? 0 : title.piece().index();
        pieces = page.subList(Math.max(0, centre - PIECES_BEFORE), Math.min(page.size(), centre + PIECES_AFTER));
        aroundTitle = Tree.ancestors(title == null ? body : title.element()).collect(Collectors.toSet());
        figures = Figures.in(pieces, naming, hint);
        cards = Cards.around(figures, aroundTitle, links);
        for (Piece piece : pieces) {
            if (isSuggestionsHeading(piece)) {
                suggested.addAll(sectionOf(piece));
            }
        }
        ownFigures = figures.stream()
                .filter(figure -> isOwn(figure.piece()))
                .limit(MAX_OWN_FIGURES)
                .toList();
    }

    @Nullable
    Title title() {
        return title;
    }

    Naming naming() {
        return naming;
    }

    List<Piece> pieces() {
        return pieces;
    }

    List<Figure> ownFigures() {
        return ownFigures;
    }

    int cardCount() {
        return cards.size();
    }

    boolean isOwn(Piece piece) {
        return !suggested.contains(piece) && !isElsewhere(piece.element());
    }

    boolean isElsewhere(Element element) {
        return apartFromTitle(element)
                .anyMatch(each -> cards.contains(each) || elsewhere.computeIfAbsent(each, this::isFurniture));
    }

    /** The element and those around it, short of any that holds the title: such a name describes the whole page. */
    Stream<Element> apartFromTitle(Element element) {
        return Tree.ancestors(element).takeWhile(each -> !aroundTitle.contains(each));
    }

    /** Negative before the title. */
    int offset(Piece piece) {
        return title == null ? 0 : piece.index() - title.piece().index();
    }

    /** Whether another heading, or a link that may be another product's name, leads up to the piece. */
    boolean followsOtherName(Piece piece) {
        int end = piece.index() - pieces.get(0).index();
        return pieces.subList(Math.max(0, end - 2), end).stream()
                .filter(earlier -> offset(earlier) > 0 && !Wording.namesPrice(earlier.text()))
                .filter(earlier -> apartFromTitle(piece.element()).anyMatch(box -> Tree.holds(box, earlier.element())))
                .anyMatch(earlier -> Tree.heading(earlier.element()).isPresent()
                        || links.around(earlier.element()).isPresent());
    }

    private boolean isFurniture(Element element) {
        boolean isSiteHeader = element.nameIs("header") && element.closest("main, article, section, form") == null;
        return isSiteHeader || naming.isElsewhere(element);
    }

    private boolean isSuggestionsHeading(Piece piece) {
        Optional<Element> heading = Tree.heading(piece.element());
        return heading.isPresent()
                && !aroundTitle.contains(heading.get())
                && Phrases.introducesSuggestions(piece.text());
    }

    /** What follows a heading within the smallest box that holds any of it. */
    private List<Piece> sectionOf(Piece heading) {
        List<Piece> following = pieces.subList(heading.index() - pieces.get(0).index() + 1, pieces.size());
        Piece firstPrice = figures.stream()
                .map(Figure::piece)
                .filter(piece -> piece.index() > heading.index())
                .findFirst()
                .orElse(heading);
        Set<Element> aroundPrice = Tree.ancestors(firstPrice.element()).collect(Collectors.toSet());
        Element box = Tree.ancestors(heading.element())
                .filter(aroundPrice::contains)
                .findFirst()
                .orElse(heading.element());
        if (aroundTitle.contains(box) && offset(heading) < 0) {
            return List.of();
        }
        return following.stream()
                .takeWhile(piece -> Tree.holds(box, piece.element()))
                .toList();
    }
}
