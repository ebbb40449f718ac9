package io.pricemill.matching.index;

import java.util.Arrays;

/**
 * Weighs features by inverse document frequency, for the offers held now. Weights are whole numbers, so that a sum does
 * not depend on the order of its terms.
 */
public final class Rarity {
    /** In a handful of offers, a word that two of them share is not thereby a common one. */
    private static final int SMALLEST_CATALOGUE = 2_000;

    private static final int ONE = 1_000;

    private final Features features;
    private final int[] byCount;

    /**
     * What two texts share, each from 0 to 1.
     *
     * @param ofShorter the larger of the two shares of a text's weight that occurs in the other
     */
    public record Overlap(double cosine, double ofShorter) {}

    public Rarity(Index index) {
        features = index.features;
        double offers = Math.max(index.size(), SMALLEST_CATALOGUE);
        byCount = new int[index.size() * 2 + 3];
        Arrays.setAll(byCount, count -> {
            double share = Math.log((offers + 1) / Math.min(offers, Math.max(count, 2))) / Math.log(offers / 2);
            return 1 + (int) (ONE * share * share);
        });
    }

    int of(int feature) {
        return byCount[features.offersWith(feature)];
    }

    /** From 0, for a word in every title, to 1. */
    public double ofWord(Profile offer, int word) {
        return (double) of(offer.words[word]) / ONE;
    }

    public Overlap overlap(Profile first, Profile second) {
        int[] left = first.grams;
        int[] right = second.grams;
        int shared = 0;
        for (int l = 0, r = 0; l < left.length && r < right.length; ) {
            if (left[l] == right[r]) {
                shared += of(left[l]);
                l++;
                r++;
            } else if (left[l] < right[r]) {
                l++;
            } else {
                r++;
            }
        }
        if (shared == 0) {
            return new Overlap(0, 0);
        }
        double leftTotal = total(left);
        double rightTotal = total(right);
        return new Overlap(shared / Math.sqrt(leftTotal * rightTotal), shared / Math.min(leftTotal, rightTotal));
    }

    private int total(int[] grams) {
        int total = 0;
        for (int gram : grams) {
            total += of(gram);
        }
        return total;
    }
}
