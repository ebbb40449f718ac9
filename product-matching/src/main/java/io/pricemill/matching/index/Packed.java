package io.pricemill.matching.index;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;

/**
 * Keeps features' numbers in little more than half the room, as the steps between them in rising order. A step takes one
 * {@code char}, or two if it is long.
 */
final class Packed {
    /** Set in the first half of a long step. */
    private static final int LONG = 0x8000;

    private Packed() {}

    static char[] of(int[] rising) {
        char[] steps = new char[2 * rising.length];
        int length = 0;
        int last = 0;
        for (int feature : rising) {
            int step = feature - last;
            if (step >= LONG) {
                steps[length++] = (char) (LONG | step >>> Character.SIZE);
            }
            steps[length++] = (char) step;
            last = feature;
        }
        return Arrays.copyOf(steps, length);
    }

    static int[] unpack(char[] steps) {
        int count = 0;
        for (int at = 0; at < steps.length; at += steps[at] < LONG ? 1 : 2) {
            count++;
        }
        int[] features = new int[count];
        int feature = 0;
        for (int at = 0, next = 0; at < steps.length; at++) {
            feature += steps[at] < LONG ? steps[at] : longStep(steps[at], steps[++at]);
            features[next++] = feature;
        }
        return features;
    }

    /** Leaves in {@code found} those that are wanted. Each round asks this of every offer, so it unpacks nothing. */
    static void select(char[] steps, FeatureSet wanted, IntArrayList found) {
        found.elementsCount = 0;
        int feature = 0;
        for (int at = 0; at < steps.length; at++) {
            feature += steps[at] < LONG ? steps[at] : longStep(steps[at], steps[++at]);
            if (wanted.contains(feature)) {
                found.add(feature);
            }
        }
    }

    private static int longStep(char high, char low) {
        return (high - LONG) << Character.SIZE | low;
    }
}
