package io.pricemill.matching.judging;

import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Title;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything that two offers say of each other, before rivals are considered. */
@SuppressWarnings("EnumOrdinal") // The signals are an array, since millions of these are made.
public final class Comparison {
    private static final Signal[] SIGNALS = Signal.values();
    /** A code counts from this worth, so up to three offers of a shop may share it. */
    private static final double TELLING_CODE = 0.3;

    /** Gaps between prices are logarithms of their ratio. */
    private static final double NEAR_PRICE = 0.15;

    private static final double BACKING_PRICE = 0.3;
    private static final double PRICE_OF_A_PACK = Math.log(2.5);
    private static final double FAR_PRICE = Math.log(6);
    private static final double WIDEST_GAP = 1.5;
    private static final double SAME_SPELLING = 0.9;
    private static final int LARGE_SHOP = 500;
    private static final int LARGE_CATALOGUE = 1_000;

    private final double[] signals = new double[SIGNALS.length];
    private final Set<Conflict> conflicts;
    private final CodeEvidence codes;
    private final boolean variants;
    private final boolean large;
    private final int gaps;
    private final Conflict.Force outweighed;

    Comparison(Profile a, Profile b, Set<Conflict> stated, boolean sameBarcode, Index index, Rarity rarity) {
        conflicts = stated;
        large = index.size() >= LARGE_CATALOGUE;
        codes = CodeEvidence.between(a, b, index);
        variants = comesInVariants(a.title()) || comesInVariants(b.title());
        var left = new Alignment(a, b, rarity);
        var right = new Alignment(b, a, rarity);
        gaps = left.gaps.size() + right.gaps.size();
        Wording.addConflicts(a.title(), b.title(), left.gaps, right.gaps, conflicts);

        if (sameBarcode) {
            conflicts.remove(Conflict.COLOUR_IN_PLACE);
        }

        set(Signal.BASE, 1);
        set(Signal.SPELLING, rarity.overlap(a, b).cosine());
        set(Signal.SAME_MEASURE, Attributes.shareAMeasure(a.title(), b.title()));
        compareWords(left, right);
        compareBrands(a, b);
        compareCodes(a.title(), b.title());
        comparePartNumbers(a, b, index);
        comparePrices(a, b);
        outweighed = strongestOutweighed(a, b, sameBarcode, index);
    }

    /** A Korean title is mostly cut too short to show what kind of goods it is. */
    private static boolean comesInVariants(Title title) {
        return title.comesInVariants() || title.hasSyllables();
    }

    private void compareWords(Alignment left, Alignment right) {
        if (!left.findsAName() && !right.findsAName()) {
            conflicts.add(Conflict.NO_NAME_SHARED);
        }
        set(Signal.WORDS_OF_SHORTER, Math.max(left.covered(), right.covered()));
        set(Signal.WORDS_OF_LONGER, Math.min(left.covered(), right.covered()));
        set(Signal.WORDS_DESCRIBED, Math.max(left.described(), right.described()));
        set(Signal.WORDS_SHARED, Math.log1p(Math.min(left.found(), right.found())));
        set(Signal.NAME_WITHIN, left.isComplete() || right.isComplete());
        set(Signal.SAME_WORDS, left.isComplete() && right.isComplete());
    }

    private void compareBrands(Profile first, Profile second) {
        Title a = first.title();
        Title b = second.title();
        boolean same = (a.brand() != null && b.text().contains(a.brand()))
                || (b.brand() != null && a.text().contains(b.brand()));
        set(Signal.SAME_BRAND, same);
        if (!same && a.brand() != null && b.brand() != null) {
            // Some shops give their own name as every brand, and Korean ones name a maker or a distributor at will.
            boolean titlesAgree = !Collections.disjoint(a.stated(Attribute.BRAND), b.stated(Attribute.BRAND));
            conflicts.add(Conflict.BRAND);
            if (!titlesAgree && first.statedBrand() != null && second.statedBrand() != null) {
                conflicts.add(Conflict.STATED_BRAND);
            }
        }
    }

    private void compareCodes(Title a, Title b) {
        set(Signal.SAME_CODE, codes.same());
        set(Signal.QUOTED_CODE, codes.quoted());
        set(Signal.SAME_STEM, codes.quoted() == 0 && codes.stem() != null);
        if (codes.quoted() == 0 && !a.codes().isEmpty() && !b.codes().isEmpty()) {
            conflicts.add(Conflict.CODE);
        }
        // Last letters mostly give a colour or region, and a large catalogue has the rival where they do not.
        if (large && codes.namesAModel() && (codes.stem() != null || !haveOneColour(a, b))) {
            conflicts.remove(Conflict.SUFFIX);
        }
        if (codes.otherDigits() || (codes.otherLetters() && !haveOneColour(a, b))) {
            conflicts.add(Conflict.SIBLING_CODE);
        }
    }

    private static boolean haveOneColour(Title a, Title b) {
        return a.states(Attribute.COLOUR) && a.stated(Attribute.COLOUR).equals(b.stated(Attribute.COLOUR));
    }

    private void comparePartNumbers(Profile a, Profile b, Index index) {
        String mine = a.title().partNumber();
        String theirs = b.title().partNumber();
        if (mine == null || theirs == null) {
            return;
        }
        if (mine.equals(theirs)) {
            int carriers = Math.max(index.offersWithCode(a, mine), index.offersWithCode(b, mine));
            set(Signal.SAME_PART_NUMBER, conflicts.contains(Conflict.BRAND) ? 0 : 1.0 / Math.max(1, carriers));
        } else if (!b.title().fullText().contains(mine) && !a.title().fullText().contains(theirs)) {
            conflicts.add(Conflict.PART_NUMBER);
        }
    }

    private void comparePrices(Profile a, Profile b) {
        double gap = a.priceGapTo(b);
        if (Double.isNaN(gap)) {
            set(Signal.NO_PRICE, true);
            return;
        }
        set(Signal.PRICE_GAP, Math.min(WIDEST_GAP, gap));
        set(Signal.PRICE_NEAR, Math.max(0, 1 - gap / NEAR_PRICE));
        set(Signal.SAME_PRICE, gap == 0);
        boolean countOnOneSide =
                conflicts.contains(Conflict.PIECES_ON_ONE_SIDE) || conflicts.contains(Conflict.PACK_ON_ONE_SIDE);
        if (gap > (countOnOneSide ? PRICE_OF_A_PACK : FAR_PRICE)) {
            conflicts.add(Conflict.PRICE);
        }
    }

    private Conflict.Force strongestOutweighed(Profile a, Profile b, boolean sameBarcode, Index index) {
        if (samePartNumber()) {
            return Conflict.Force.UNLESS_PART_NUMBER;
        }
        if (sameBarcode) {
            return Conflict.Force.UNLESS_BARCODE;
        }
        if (sharesACode()) {
            boolean full = codes.same() >= TELLING_CODE;
            return full ? Conflict.Force.UNLESS_FULL_CODE : Conflict.Force.UNLESS_CODE;
        }
        if (value(Signal.SAME_PRICE) > 0 && Math.min(index.offersOfShop(a), index.offersOfShop(b)) >= LARGE_SHOP) {
            return Conflict.Force.UNLESS_SAME_PRICE;
        }
        boolean closePrices = value(Signal.NO_PRICE) == 0 && value(Signal.PRICE_GAP) <= BACKING_PRICE;
        // Shades and flavours cost about the same, so there a close price says less.
        int backing = (large ? 1 : 0) + (closePrices ? 1 : 0) - (variants ? 1 : 0);
        return backing == 2
                ? Conflict.Force.UNLESS_WELL_BACKED
                : backing == 1 ? Conflict.Force.UNLESS_BACKED : Conflict.Force.NEVER;
    }

    private void set(Signal signal, double value) {
        signals[signal.ordinal()] = value;
    }

    private void set(Signal signal, boolean value) {
        set(signal, value ? 1 : 0);
    }

    public double value(Signal signal) {
        return signals[signal.ordinal()];
    }

    public Set<Conflict> conflicts() {
        return conflicts;
    }

    /** The first conflict that forbids a match. */
    public @Nullable Conflict veto() {
        for (Conflict conflict : conflicts) {
            if (conflict.force().compareTo(outweighed) < 0) {
                return conflict;
            }
        }
        return null;
    }

    /** For two offers of one shop: whether they differ as its variants do, and not as two sellers' wordings. */
    public boolean readsAsTwoVariants() {
        return (gaps > 0 || (variants && value(Signal.SPELLING) < SAME_SPELLING))
                && !sharesACode()
                && (variants || gaps <= 1 || conflicts.contains(Conflict.ONLY_WORD));
    }

    public boolean samePartNumber() {
        return value(Signal.SAME_PART_NUMBER) >= TELLING_CODE;
    }

    public boolean sharesACode() {
        return codes.quoted() >= TELLING_CODE;
    }

    public double score(Weights weights) {
        double score = 0;
        for (Signal signal : SIGNALS) {
            score += value(signal) == 0 ? 0 : weights.of(signal) * value(signal);
        }
        for (Conflict conflict : conflicts) {
            score += weights.of(conflict);
        }
        return score;
    }
}
