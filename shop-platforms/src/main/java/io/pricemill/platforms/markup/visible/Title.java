package io.pricemill.platforms.markup.visible;

import io.pricemill.platforms.reading.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;

/** A place where a page shows its own name. The buy box is looked for around it. */
record Title(Piece piece, Element element, String text, double likelihood) {
    private static final int MAX_LENGTH = 300;
    private static final int MIN_PLAIN_LENGTH = 3;
    private static final int MAX_PLACES = 3;
    private static final int FULL_NAME_LENGTH = 25;
    private static final double MAIN_HEADING = 0.5;
    private static final double OTHER_HEADING = 0.2;
    private static final double MIN_LIKELIHOOD = 0.5;

    /** The likeliest place, then those that repeat it. {@code names} are what the page's metadata calls it. */
    static List<Title> among(List<Piece> pieces, List<String> names, Links links, Naming naming) {
        String allNames = String.join("\n", names);
        Set<String> nameWords = new HashSet<>(List.of(Words.folded(allNames).split(" ", -1)));
        Set<Element> headings = new HashSet<>();
        List<Title> titles = new ArrayList<>();
        for (Piece piece : pieces) {
            Optional<Element> heading = Tree.heading(piece.element());
            if (heading.isPresent() && headings.add(heading.get())) {
                double weight = heading.get().nameIs("h1") ? MAIN_HEADING : OTHER_HEADING;
                String text = heading.get().text();
                titles.add(new Title(piece, heading.get(), text, weight + likeness(text, nameWords)));
            } else if (heading.isEmpty() && piece.text().length() >= MIN_PLAIN_LENGTH && isName(piece, names)) {
                titles.add(new Title(piece, piece.element(), piece.text(), likeness(piece.text(), nameWords)));
            }
        }
        List<Title> ranked = titles.stream()
                .filter(title -> title.likelihood >= MIN_LIKELIHOOD && title.text.length() <= MAX_LENGTH)
                .filter(title -> links.around(title.piece.element()).isEmpty() || title.isHeadingWithBrandLink(links))
                .filter(title -> title.element.nameIs("h1") || !title.isFurniture(naming))
                .sorted(Comparator.comparingDouble(Title::likelihood).reversed())
                .toList();
        return ranked.stream()
                .filter(title -> title.text.equalsIgnoreCase(ranked.get(0).text))
                .limit(MAX_PLACES)
                .toList();
    }

    private static boolean isName(Piece piece, List<String> names) {
        for (String name : names) {
            if (piece.text().length() * 3 > name.length() && name.contains(piece.text())) {
                return true;
            }
        }
        return false;
    }

    /** From 0 to 1: how much of the text is in the names, and how much that is. */
    private static double likeness(String text, Set<String> nameWords) {
        int matched = 0;
        int length = 1;
        for (String word : Words.folded(text).split(" ", -1)) {
            length += word.length();
            matched += nameWords.contains(word) ? word.length() : 0;
        }
        return (double) matched / length * (1 + Math.min(1.0, (double) matched / FULL_NAME_LENGTH)) / 2;
    }

    private boolean isHeadingWithBrandLink(Links links) {
        return element.nameIs("h1")
                && links.around(piece.element())
                        .filter(link -> link.text().length() < text.length())
                        .isPresent();
    }

    private boolean isFurniture(Naming naming) {
        return Tree.ancestors(element).limit(4).anyMatch(each -> !each.nameIs("body") && naming.isElsewhere(each));
    }
}
