package io.pricemill.matching.judging;

import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds near twins by how two titles differ: a number or a name in the place of another, or one more. */
final class Wording {
    private static final int MAX_SWAPPED = 2;
    private static final int MAX_SEQUEL_DIGITS = 2;

    /** A number of this many digits may be the shop's own. */
    private static final int SHOP_NUMBER = 5;

    private final Title a;
    private final Title b;
    private final List<Gap> left;
    private final List<Gap> right;

    Wording(Title a, Title b, Alignment left, Alignment right) {
        this.a = a;
        this.b = b;
        this.left = left.gaps;
        this.right = right.gaps;
    }

    void addConflicts(Set<Conflict> found) {
        for (Gap one : left) {
            for (Gap another : right) {
                if (one.faces(another)) {
                    facing(one, another, found);
                }
            }
        }
        left.forEach(gap -> added(gap, right, b, found));
        right.forEach(gap -> added(gap, left, a, found));
        if (left.stream().anyMatch(Gap::isName)
                && right.stream().anyMatch(Gap::isName)
                && comesInVariants()
                && !a.hasSyllables()
                && !b.hasSyllables()) {
            found.add(Conflict.VARIANT_NAME);
        }
        if (isPerfume(a) && b.states(Attribute.FORM) != a.states(Attribute.FORM) && !isPerfume(b)
                || isPerfume(b) && a.states(Attribute.FORM) != b.states(Attribute.FORM) && !isPerfume(a)) {
            found.add(Conflict.FORM);
        }
        if (isMadeFor(a, b) || isMadeFor(b, a)) {
            found.add(Conflict.ACCESSORY);
        }
    }

    private void facing(Gap one, Gap another, Set<Conflict> found) {
        boolean alone = left.stream().filter(Gap::isName).count()
                        + right.stream().filter(Gap::isName).count()
                == (one.isName() ? 1 : 0) + (another.isName() ? 1 : 0);
        boolean numbers = (one.first().isNumber()
                        && another.first().isNumber()
                        && one.before().equals(another.before()))
                || (one.last().isNumber()
                        && another.last().isNumber()
                        && one.after().equals(another.after()));
        numbers &= one.length() <= MAX_SWAPPED + 1 && another.length() <= MAX_SWAPPED + 1;
        if (numbers) {
            found.add(
                    alone
                                    && !one.isName()
                                    && !another.isName()
                                    && one.first().text().length() < SHOP_NUMBER
                            ? Conflict.ONLY_NUMBER
                            : Conflict.NUMBER_IN_PLACE);
        } else if ((one.isName() || another.isName())
                && !one.first().isNumber()
                && !another.first().isNumber()
                && !one.has(Attribute.BRAND)
                && !another.has(Attribute.BRAND)) {
            boolean small = one.length() <= MAX_SWAPPED && another.length() <= MAX_SWAPPED;
            boolean variants = comesInVariants() && !a.hasSyllables() && !b.hasSyllables();
            found.add(
                    !alone || !small ? Conflict.WORD_IN_PLACE : variants ? Conflict.VARIANT_NAME : Conflict.ONLY_WORD);
        }
    }

    private void added(Gap gap, List<Gap> theirs, Title other, Set<Conflict> found) {
        Word first = gap.first();
        boolean afterNumber =
                !gap.before().isEmpty() && Character.isDigit(gap.before().charAt(0));
        if (first.kind() == Word.Kind.SUFFIX && afterNumber && !namesAColour(first)) {
            found.add(Conflict.SUFFIX);
        }
        if (first.attribute() == Attribute.EDITION && !gap.before().isEmpty()) {
            found.add(afterNumber && gap.words().size() == 1 ? Conflict.EDITION_OF_MODEL : Conflict.EDITION_IN_NAME);
        }
        boolean sequel = first.isNumber()
                && first.text().length() <= MAX_SEQUEL_DIGITS
                && gap.words().size() == 1
                && !gap.before().isEmpty();
        if (sequel && theirs.isEmpty()) {
            found.add(Conflict.NUMBER_ADDED);
        }
        // A perfume's name is all that there is to its title, so one word more makes another perfume.
        if ((isPerfume(a) || isPerfume(b)) && gap.isName() && !gap.before().isEmpty()) {
            found.add(Conflict.VARIANT_NAME);
        }
    }

    private static boolean isPerfume(Title title) {
        return title.states(Attribute.CONCENTRATION);
    }

    /** The B of "SR706B" is for black. */
    private boolean namesAColour(Word suffix) {
        return Stream.of(a, b)
                .flatMap(title -> title.stated(Attribute.COLOUR).stream())
                .anyMatch(colour -> colour.charAt(0) == suffix.text().charAt(0)
                        || (colour.equals("black") && suffix.text().equals("k")));
    }

    /** Goods sold by size, shade or flavour have many twins, which only a word of the name tells apart. */
    boolean comesInVariants() {
        return Stream.of(a, b)
                .anyMatch(title -> title.states(Attribute.FORM)
                        || title.pack().pieces() > 1
                        || title.measures().stream()
                                .anyMatch(measure -> measure.dimension().isSize()
                                        || measure.dimension().isFit()));
    }

    /** "Pump for Acme Oil" is not "Acme Oil". */
    private static boolean isMadeFor(Title title, Title other) {
        List<Word> words = title.words();
        for (int at = 1; at + 2 < words.size() && other.words().size() > 1; at++) {
            if (words.get(at).text().equals("for")) {
                return words.subList(at + 1, at + 3).equals(other.words().subList(0, 2))
                        && other.words().stream().noneMatch(word -> word.text().equals("for"));
            }
        }
        return false;
    }
}
