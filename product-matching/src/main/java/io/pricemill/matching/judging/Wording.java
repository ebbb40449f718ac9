package io.pricemill.matching.judging;

import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Dimension;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds near twins by how two titles differ: a number or a name in the place of another, or one more. */
final class Wording {
    private static final int MAX_SWAPPED_WORDS = 2;
    private static final int MAX_SEQUEL_DIGITS = 2;
    /** A number of this many digits may be the shop's own. */
    private static final int SHOP_NUMBER_DIGITS = 5;

    private static final Pattern FIGURE = Pattern.compile("\\d{2,4}");

    private final Title a;
    private final Title b;
    private final List<Gap> left;
    private final List<Gap> right;
    private final Set<Conflict> found;
    private final boolean variants;
    /** Korean shops abbreviate freely, so there two different words are less often two different things. */
    private final boolean wordsAreFirm;

    private Wording(Title a, Title b, List<Gap> left, List<Gap> right, Set<Conflict> found) {
        this.a = a;
        this.b = b;
        this.left = left;
        this.right = right;
        this.found = found;
        variants = a.comesInVariants() || b.comesInVariants();
        wordsAreFirm = !a.hasSyllables() && !b.hasSyllables();
    }

    static void addConflicts(Title a, Title b, List<Gap> left, List<Gap> right, Set<Conflict> found) {
        var wording = new Wording(a, b, left, right, found);
        for (Gap one : left) {
            for (Gap another : right) {
                wording.compare(one, another);
            }
        }
        left.forEach(gap -> wording.added(gap, right));
        if (hasOtherFigure(a, left, b) || hasOtherFigure(b, right, a)) {
            found.add(Conflict.VARIANT_NUMBER);
        }
        right.forEach(gap -> wording.added(gap, left));
        if (isMadeFor(a, b) || isMadeFor(b, a)) {
            found.add(Conflict.ACCESSORY);
        }
    }

    private void compare(Gap one, Gap another) {
        if (variants && wordsAreFirm && (namesAVariant(one, another) || namesAVariant(another, one))) {
            found.add(Conflict.VARIANT_NAME);
        }
        if (one.hasANumber() && another.hasANumber()) {
            found.add(a.comesInVariants() && b.comesInVariants() ? Conflict.VARIANT_NUMBER : Conflict.NUMBERS);
        }
        if (!one.faces(another)) {
            return;
        }
        boolean noOtherName = noNameBut(one, left) && noNameBut(another, right);
        if (swapsNumbers(one, another) || swapsLetters(one, another)) {
            boolean bare = one.words().size() == 1 && another.words().size() == 1;
            boolean only = noOtherName && bare && one.first().text().length() < SHOP_NUMBER_DIGITS;
            found.add(only ? Conflict.ONLY_NUMBER : Conflict.NUMBER_IN_PLACE);
        } else if (swapsNames(one, another)) {
            if (isGarment(a)
                    && isGarment(b)
                    && one.has(Attribute.COLOUR) != another.has(Attribute.COLOUR)
                    && a.states(Attribute.COLOUR) != b.states(Attribute.COLOUR)) {
                found.add(Conflict.COLOUR_IN_PLACE);
            }
            boolean brief = one.length() <= MAX_SWAPPED_WORDS && another.length() <= MAX_SWAPPED_WORDS;
            if (!noOtherName || !brief || (one.isCommon() && another.isCommon() && wordsAreFirm)) {
                found.add(Conflict.WORD_IN_PLACE);
            } else {
                found.add(variants && wordsAreFirm ? Conflict.VARIANT_NAME : Conflict.ONLY_WORD);
            }
        }
    }

    private static boolean isGarment(Title title) {
        return title.states(Attribute.FIT) || title.hasMeasure(Dimension::isFit);
    }

    private static boolean namesAVariant(Gap gap, Gap other) {
        return gap.isRareName()
                && (other.isRareName()
                        || (other.has(Attribute.PLAIN) && !gap.before().isEmpty()));
    }

    private static boolean noNameBut(Gap gap, List<Gap> gaps) {
        for (Gap other : gaps) {
            if (other.isName() && !other.equals(gap)) {
                return false;
            }
        }
        return true;
    }

    /** In a long run of other words, a number is in the same place only by chance, unless it is a short one. */
    private static boolean swapsNumbers(Gap one, Gap another) {
        boolean leading = one.first().isNumber()
                && another.first().isNumber()
                && one.before().equals(another.before());
        boolean closing = one.last().isNumber()
                && another.last().isNumber()
                && one.after().equals(another.after());
        boolean brief = Math.max(one.length(), another.length()) <= MAX_SWAPPED_WORDS + 1;
        boolean sequels =
                leading && isSequel(one) && isSequel(another) && Math.min(one.length(), another.length()) == 1;
        return sequels || (brief && (leading || closing));
    }

    /** "Series X" and "Series S", whose S was read as a clothing size. */
    private boolean swapsLetters(Gap one, Gap another) {
        return wordsAreFirm && isLetter(one) && isLetter(another) && (one.isName() || another.isName());
    }

    private static boolean isLetter(Gap gap) {
        Word word = gap.first();
        return gap.words().size() == 1
                && !word.isNumber()
                && (word.text().length() == 1 || word.attribute() == Attribute.FIT);
    }

    private static boolean swapsNames(Gap one, Gap another) {
        boolean bare = one.words().size() == 1 && another.words().size() == 1;
        return (one.isName() || another.isName())
                && (bare || (!one.first().isNumber() && !another.first().isNumber()))
                && !one.has(Attribute.BRAND)
                && !another.has(Attribute.BRAND);
    }

    private void added(Gap gap, List<Gap> theirs) {
        if (gap.before().isEmpty()) {
            return;
        }
        Word first = gap.first();
        boolean afterNumber = Character.isDigit(gap.before().charAt(0));
        boolean single = gap.words().size() == 1;
        if (first.kind() == Word.Kind.SUFFIX && afterNumber && !namesAColour(first)) {
            found.add(Conflict.SUFFIX);
        }
        if (first.attribute() == Attribute.EDITION) {
            found.add(afterNumber && single ? Conflict.EDITION_OF_MODEL : Conflict.EDITION_IN_NAME);
        }
        if (single && isSequel(gap) && theirs.isEmpty()) {
            found.add(afterNumber && wordsAreFirm && !variants ? Conflict.NUMBER_AFTER_MODEL : Conflict.NUMBER_ADDED);
        }
        // A perfume's name is all that there is to its title, so one word more makes another perfume.
        boolean perfume = a.states(Attribute.CONCENTRATION) || b.states(Attribute.CONCENTRATION);
        if (perfume && (gap.isRareName() || isSequel(gap) || gap.has(Attribute.COLOUR))) {
            found.add(Conflict.VARIANT_NAME);
        }
        // "Hiking Shoe" names a kind, and no variant.
        boolean namesAKind =
                gap.last().attribute() == Attribute.KIND || gap.last().attribute() == Attribute.FORM;
        if (variants
                && !namesAKind
                && (gap.isRareName() || (gap.has(Attribute.COLOUR) && isSized()))
                && !gap.after().isEmpty()) {
            found.add(Conflict.NAME_ADDED);
        }
    }

    private boolean isSized() {
        return a.hasMeasure(Dimension::isSize) && b.hasMeasure(Dimension::isSize);
    }

    private static boolean isSequel(Gap gap) {
        return gap.first().isNumber() && gap.first().text().length() <= MAX_SEQUEL_DIGITS;
    }

    /** Shops leave units off, so a bare "275" stands against "270 mm", and "80" against "240 bags". */
    private static boolean hasOtherFigure(Title title, List<Gap> gaps, Title other) {
        for (Gap gap : gaps) {
            for (Word word : gap.words()) {
                if (word.isNumber()
                        && FIGURE.matcher(word.text()).matches()
                        && (title.comesInVariants()
                                || other.comesInVariants()
                                || gap.after().isEmpty())
                        && standsAgainst(Integer.parseInt(word.text()), title, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean standsAgainst(double figure, Title title, Title other) {
        if (other.pack().pieces() > 1 && !title.pack().isStated()) {
            return true;
        }
        return other.measures().stream()
                .anyMatch(measure -> title.measured(measure.dimension()).isEmpty()
                        && Math.abs(Math.log(figure / measure.number())) <= Math.log(2));
    }

    /** The B of "SR706B" is for black, and so is a K. */
    private boolean namesAColour(Word suffix) {
        return Stream.of(a, b)
                .flatMap(title -> title.stated(Attribute.COLOUR).stream())
                .anyMatch(colour -> colour.charAt(0) == suffix.text().charAt(0)
                        || (colour.equals("black") && suffix.text().equals("k")));
    }

    /** "Pump for Acme Oil" is not "Acme Oil". */
    private static boolean isMadeFor(Title title, Title other) {
        List<Word> words = title.words();
        for (int at = 1; at + 2 < words.size() && other.words().size() > 1; at++) {
            if (words.get(at).text().equals("for")) {
                return words.subList(at + 1, at + 3).equals(other.words().subList(0, 2))
                        && !other.words().contains(words.get(at));
            }
        }
        return false;
    }
}
