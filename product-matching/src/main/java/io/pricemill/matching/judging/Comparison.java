package io.pricemill.matching.judging;

import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Title;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Everything that two offers say of each other, before rivals are considered. */
@SuppressWarnings("EnumOrdinal") // An array, since millions of these are made.
public final class Comparison {
    private static final Signal[] SIGNALS = Signal.values();
    private static final double TELLING_CODE = 0.3;
    private static final double NEAR_PRICE = 0.15;
    private static final double BACKING_PRICE = 0.3;
    private static final int LARGE_SHOP = 500;
    private static final int LARGE_CATALOGUE = 1_000;
    private static final double WIDEST_GAP = 1.5;

    private final double[] signals = new double[SIGNALS.length];
    private final Set<Conflict> conflicts;
    private final CodeEvidence codes;
    private final boolean sameBarcode;
    private int gaps;
    private boolean variants;
    private final boolean largeShops;
    private final boolean largeCatalogue;

    Comparison(Profile a, Profile b, Set<Conflict> stated, boolean sameBarcode, Index index, Rarity rarity) {
        this.conflicts = stated;
        this.sameBarcode = sameBarcode;
        largeCatalogue = index.size() >= LARGE_CATALOGUE;
        largeShops = Math.min(index.offersOfShop(a), index.offersOfShop(b)) >= LARGE_SHOP;
        codes = CodeEvidence.between(a, b, index);
        set(Signal.BASE, 1);
        compareText(a, b, rarity);
        compareBrands(a.title(), b.title());
        compareCodes(a, b, index);
        comparePrices(a, b);
        set(Signal.SAME_MEASURE, Attributes.shareAMeasure(a.title(), b.title()));
    }

    private void compareText(Profile a, Profile b, Rarity rarity) {
        Rarity.Overlap overlap = rarity.overlap(a, b);
        set(Signal.SPELLING, overlap.cosine());
        set(Signal.SPELLING_WITHIN, overlap.ofShorter());
        var left = new Alignment(a, b.title(), rarity);
        var right = new Alignment(b, a.title(), rarity);
        set(Signal.WORDS_OF_SHORTER, Math.max(left.covered(), right.covered()));
        set(Signal.WORDS_OF_LONGER, Math.min(left.covered(), right.covered()));
        set(Signal.WORDS_DESCRIBED, Math.max(left.described(), right.described()));
        set(Signal.WORDS_SHARED, Math.log1p(Math.min(left.found(), right.found())));
        set(Signal.OWN_WORDS_ON_BOTH, Math.log1p(Math.min(left.lacking(), right.lacking())));
        set(Signal.OWN_WORDS_ON_ONE, Math.log1p(Math.max(left.lacking(), right.lacking())));
        set(Signal.NAME_WITHIN, left.isComplete() || right.isComplete());
        set(Signal.SAME_WORDS, left.isComplete() && right.isComplete());
        gaps = left.gaps.size() + right.gaps.size();
        if (left.missesANumber() && right.missesANumber()) {
            conflicts.add(Conflict.NUMBERS);
        }
        set(Signal.NUMBER_ON_ONE, left.missesANumber() != right.missesANumber());
        var wording = new Wording(a.title(), b.title(), left, right);
        wording.addConflicts(conflicts);
        variants = wording.comesInVariants() || a.title().hasSyllables();
    }

    private void compareBrands(Title a, Title b) {
        boolean same = (a.brand() != null && b.text().contains(a.brand()))
                || (b.brand() != null && a.text().contains(b.brand()));
        set(Signal.SAME_BRAND, same);
        if (!same && a.brand() != null && b.brand() != null) {
            conflicts.add(Conflict.BRAND);
        }
    }

    private void compareCodes(Profile a, Profile b, Index index) {
        set(Signal.SAME_CODE, codes.same());
        set(Signal.QUOTED_CODE, codes.quoted());
        set(Signal.SAME_STEM, codes.quoted() == 0 && codes.stem() != null);
        set(Signal.AKIN_CODE, codes.quoted() > 0 ? 0 : codes.akin());
        Title left = a.title();
        Title right = b.title();
        String part = left.partNumber();
        String otherPart = right.partNumber();
        if (part != null && part.equals(otherPart)) {
            int carriers = Math.max(index.offersWithCode(a, part), index.offersWithCode(b, part));
            set(Signal.SAME_PART_NUMBER, conflicts.contains(Conflict.BRAND) ? 0 : 1.0 / Math.max(1, carriers));
        } else if (part != null
                && otherPart != null
                && !right.fullText().contains(part)
                && !left.fullText().contains(otherPart)) {
            conflicts.add(Conflict.PART_NUMBER);
        }
        if (codes.quoted() == 0 && !left.codes().isEmpty() && !right.codes().isEmpty()) {
            conflicts.add(Conflict.CODE);
        }
        set(
                Signal.UNMET_CODE,
                codes.quoted() == 0 && left.codes().isEmpty() != right.codes().isEmpty());
        if (codes.stem() != null) {
            conflicts.remove(Conflict.SUFFIX);
        }
        boolean sameColour =
                left.states(Attribute.COLOUR) && left.stated(Attribute.COLOUR).equals(right.stated(Attribute.COLOUR));
        if (codes.otherDigits() || (codes.otherLetters() && !sameColour)) {
            conflicts.add(Conflict.SIBLING_CODE);
        }
    }

    private void comparePrices(Profile a, Profile b) {
        double gap = Math.abs(a.logPrice() - b.logPrice());
        if (Double.isNaN(gap) || !Objects.equals(a.item().currency(), b.item().currency())) {
            set(Signal.NO_PRICE, true);
            return;
        }
        set(Signal.PRICE_GAP, Math.min(WIDEST_GAP, gap));
        set(Signal.PRICE_NEAR, Math.max(0, 1 - gap / NEAR_PRICE));
        set(Signal.SAME_PRICE, gap == 0);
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
            if (forbids(conflict)) {
                return conflict;
            }
        }
        return null;
    }

    private boolean forbids(Conflict conflict) {
        return conflict.force().compareTo(strongestOutweighed()) < 0;
    }

    private Conflict.Force strongestOutweighed() {
        if (samePartNumber()) {
            return Conflict.Force.UNLESS_PART_NUMBER;
        }
        if (sameBarcode) {
            return Conflict.Force.UNLESS_IDENTIFIED;
        }
        if (codes.same() >= TELLING_CODE || (sharesACode() && codes.namesAModel())) {
            return Conflict.Force.UNLESS_FULL_CODE;
        }
        if (sharesACode()) {
            return Conflict.Force.UNLESS_CODE;
        }
        if (value(Signal.SAME_PRICE) > 0 && largeShops) {
            return Conflict.Force.UNLESS_SAME_PRICE;
        }
        // Shades and flavours cost the same, so there a price backs nothing until rivals can speak.
        if (value(Signal.NO_PRICE) == 0 && value(Signal.PRICE_GAP) <= BACKING_PRICE && (largeCatalogue || !variants)) {
            return Conflict.Force.UNLESS_PRICE;
        }
        return largeCatalogue && (!variants || value(Signal.NO_PRICE) == 0)
                ? Conflict.Force.UNLESS_BACKED
                : Conflict.Force.NEVER;
    }

    /** For two offers of one shop: whether they differ as its variants do, and not as two sellers' wordings. */
    public boolean readsAsTwoVariants() {
        return value(Signal.SAME_WORDS) == 0 && !sharesACode() && (variants || gaps <= 1);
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
            score += weights.of(signal) * value(signal);
        }
        for (Conflict conflict : conflicts) {
            score += weights.of(conflict);
        }
        return score;
    }
}
