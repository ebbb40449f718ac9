package io.pricemill.matching.index;

/**
 * Weighs features by inverse document frequency, for the offers held now. Weights are whole numbers, so that a sum does
 * not depend on the order of its terms.
 */
public final class Rarity {
    /** In a handful of offers, a word that two of them share is not thereby a common one. */
    private static final int SMALLEST_CATALOGUE = 2_000;

    private static final int MIN_COMMON = 100;
    private static final int COMMON_ONE_IN = 200;
    private static final int ONE = 1_000;

    private final Features features;
    private final double offers;
    /** By the number of offers with a feature, once asked. Threads that race here write the same value. */
    private final short[] weights;

    private final int[] totals;
    private final int common;

    /**
     * What two texts share, each from 0 to 1.
     *
     * @param ofShorter the larger of the two shares of a text's weight that occurs in the other
     */
    public record Overlap(double cosine, double ofShorter) {}

    public Rarity(Index index) {
        features = index.features;
        common = Math.max(MIN_COMMON, index.size() / COMMON_ONE_IN);
        offers = Math.max(index.size(), SMALLEST_CATALOGUE);
        weights = new short[index.size() + 1];
        totals = new int[index.size()];
    }

    int of(int feature) {
        int count = Math.min(weights.length - 1, features.offersWith(feature));
        int known = weights[count];
        return known != 0 ? known : weigh(count);
    }

    private int weigh(int count) {
        double share = Math.log((offers + 1) / Math.min(offers, Math.max(count, 2))) / Math.log(offers / 2);
        short weight = (short) (1 + (int) (ONE * share * share));
        weights[count] = weight;
        return weight;
    }

    /** From 0, for a word in every title, to 1. */
    public double ofWord(Profile offer, int word) {
        return (double) of(offer.words[word]) / ONE;
    }

    public boolean isCommon(Profile offer, int word) {
        return features.offersWith(offer.words[word]) >= common;
    }

    public Overlap overlap(Profile first, Profile second) {
        int[] left = Packed.unpack(first.grams);
        int[] right = Packed.unpack(second.grams);
        int shared = 0;
        for (int l = 0, r = 0; l < left.length && r < right.length; ) {
            // Without branches, which could not be predicted.
            int mine = left[l];
            int theirs = right[r];
            shared += mine == theirs ? of(mine) : 0;
            l += mine <= theirs ? 1 : 0;
            r += mine >= theirs ? 1 : 0;
        }
        if (shared == 0) {
            return new Overlap(0, 0);
        }
        double leftTotal = total(first, left);
        double rightTotal = total(second, right);
        return new Overlap(shared / Math.sqrt(leftTotal * rightTotal), shared / Math.min(leftTotal, rightTotal));
    }

    /** Remembered for the offers of the index. Threads that race here write the same value. */
    private int total(Profile offer, int[] grams) {
        int total = offer.place == Profile.NOWHERE ? 0 : totals[offer.place];
        if (total == 0) {
            for (int gram : grams) {
                total += of(gram);
            }
            if (offer.place != Profile.NOWHERE) {
                totals[offer.place] = total;
            }
        }
        return total;
    }
}
