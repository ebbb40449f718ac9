package io.pricemill.matching.judging;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import io.pricemill.matching.index.Barcodes;
import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.titles.Respelling;
import io.pricemill.matching.titles.Title;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares offers of the catalogue as it is now. Several threads may use it at once. */
public final class Judge {
    private static final double HOPELESS = 0.25;
    private static final double UNLIKE = 0.15;
    private static final double LIKE_PRICE = Math.log(2.5);
    private static final double ALIKE = 0.9;
    private static final Set<Conflict> OTHER_GOODS =
            EnumSet.of(Conflict.STATED_BRAND, Conflict.KNOWN_BRAND, Conflict.KIND, Conflict.FORM);
    private static final int MAX_CARRIERS_IN_A_SHOP = 5;
    private static final int MAX_BARCODE_CARRIERS = 200;

    private final Index index;
    private final Rarity rarity;
    private final LongObjectHashMap<List<Profile>> carriers = new LongObjectHashMap<>();
    /** By place, once asked. Threads that race here write the same value. */
    private final @Nullable Boolean[] trusted;

    public Judge(Index index, Rarity rarity) {
        this.index = index;
        this.rarity = rarity;
        trusted = new Boolean[index.size()];
        for (Profile offer : index.all()) {
            if (offer.barcode() != Barcodes.NONE) {
                if (!carriers.containsKey(offer.barcode())) {
                    carriers.put(offer.barcode(), new ArrayList<>(2));
                }
                carriers.get(offer.barcode()).add(offer);
            }
        }
    }

    public Comparison compare(Profile a, Profile b) {
        return compare(a, b, stated(a, b), sameBarcode(a, b));
    }

    /**
     * A quick test that spares most candidates the comparison: they differ in size, or they share little text and nothing
     * else can speak.
     */
    public boolean isHopeless(Profile a, Profile b) {
        if (Attributes.differInSize(a.title(), b.title())) {
            return true;
        }
        return rarity.overlap(a, b).ofShorter() < HOPELESS
                && a.title().hasSyllables() == b.title().hasSyllables()
                && !sameBarcode(a, b)
                && !quotesACodeOf(a.title(), b.title())
                && !quotesACodeOf(b.title(), a.title());
    }

    private static boolean quotesACodeOf(Title title, Title other) {
        for (String code : other.codes()) {
            if (title.fullText().contains(code)) {
                return true;
            }
        }
        return false;
    }

    /** Null if a certain conflict forbids the match, which most often shows before the text is compared. */
    public @Nullable Comparison compareUnlessRuledOut(Profile a, Profile b) {
        Set<Conflict> stated = stated(a, b);
        boolean sameBarcode = sameBarcode(a, b);
        // Only a barcode or a code outweighs a certain conflict.
        boolean unanswerable =
                !sameBarcode && a.title().codes().isEmpty() && b.title().codes().isEmpty();
        if (unanswerable ? isCertain(stated) : isFinal(stated)) {
            return null;
        }
        Comparison comparison = compare(a, b, stated, sameBarcode);
        Conflict veto = comparison.veto();
        return veto != null && veto.isCertain() ? null : comparison;
    }

    private Comparison compare(Profile a, Profile b, Set<Conflict> stated, boolean sameBarcode) {
        return new Comparison(spelledAs(a, b), spelledAs(b, a), stated, sameBarcode, index, rarity);
    }

    private Profile spelledAs(Profile offer, Profile other) {
        Title title = Respelling.of(offer.title(), other.title());
        return title.text().equals(offer.title().text()) ? offer : index.retitled(offer, title);
    }

    private Set<Conflict> stated(Profile a, Profile b) {
        Set<Conflict> conflicts = Attributes.conflicts(a.title(), b.title());
        if (a.barcode() != b.barcode()
                && a.barcode() != Barcodes.NONE
                && b.barcode() != Barcodes.NONE
                && trustsBarcodeOf(a)
                && trustsBarcodeOf(b)) {
            conflicts.add(Conflict.BARCODE);
        }
        return conflicts;
    }

    /** The certain ones come first. */
    private static boolean isCertain(Set<Conflict> conflicts) {
        return !conflicts.isEmpty() && conflicts.iterator().next().isCertain();
    }

    private static boolean isFinal(Set<Conflict> conflicts) {
        for (Conflict conflict : conflicts) {
            if (conflict.force() == Conflict.Force.ALWAYS && conflict.isCertain()) {
                return true;
            }
        }
        return false;
    }

    /** Whether both carry one barcode, and it is trusted. */
    public boolean sameBarcode(Profile a, Profile b) {
        return a.barcode() == b.barcode() && trustsBarcodeOf(a);
    }

    /** The offers that carry this offer's barcode, if it is trusted. */
    public List<Profile> sharingBarcodeWith(Profile offer) {
        return trustsBarcodeOf(offer) ? carriers.getOrDefault(offer.barcode(), List.of()) : List.of();
    }

    public boolean trustsBarcodeOf(Profile offer) {
        if (offer.barcode() == Barcodes.NONE) {
            return false;
        }
        Boolean known = trusted[offer.place()];
        if (known == null) {
            List<Profile> offers = carriers.get(offer.barcode());
            known = offers.size() <= MAX_BARCODE_CARRIERS && namesOneThing(offers);
            for (Profile carrier : offers) {
                trusted[carrier.place()] = known;
            }
        }
        return known;
    }

    /** Not if it is on unlike things, or if one shop gives it to offers that it sells as different. */
    private boolean namesOneThing(List<Profile> offers) {
        var ofShop = new IntIntHashMap();
        for (Profile offer : offers) {
            if (ofShop.addTo(offer.shop(), 1) > MAX_CARRIERS_IN_A_SHOP) {
                return false;
            }
        }
        for (int first = 0; first < offers.size(); first++) {
            for (Profile b : offers.subList(0, first)) {
                Profile a = offers.get(first);
                if (a.shop() == b.shop() ? differ(a, b) : areUnlike(a, b)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean differ(Profile a, Profile b) {
        Comparison comparison = compare(a, b, Attributes.conflicts(a.title(), b.title()), false);
        return comparison.veto() != null || rarity.overlap(a, b).ofShorter() < 0.5;
    }

    /** Another size or pack is not unlike: it is vetoed by itself, and the barcode still serves the rest. */
    private boolean areUnlike(Profile a, Profile b) {
        if (rarity.overlap(a, b).cosine() >= ALIKE) {
            return false;
        }
        Comparison comparison = compare(a, b, Attributes.conflicts(a.title(), b.title()), true);
        Set<Conflict> conflicts = comparison.conflicts();
        if (!Collections.disjoint(conflicts, OTHER_GOODS) && !comparison.sharesACode()) {
            return true;
        }
        boolean pricesDiffer = comparison.value(Signal.PRICE_GAP) > LIKE_PRICE && !isFinal(conflicts);
        if (a.title().hasSyllables() != b.title().hasSyllables()) {
            return pricesDiffer && comparison.value(Signal.WORDS_OF_SHORTER) == 0;
        }
        boolean nothingShared = comparison.value(Signal.WORDS_OF_SHORTER) < UNLIKE
                && comparison.value(Signal.SAME_MEASURE) + comparison.value(Signal.SAME_BRAND) == 0
                && !comparison.sharesACode();
        return nothingShared || (pricesDiffer && comparison.value(Signal.SAME_WORDS) == 0);
    }
}
