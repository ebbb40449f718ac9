package io.pricemill.publisher.site.search;

import java.util.Arrays;

/** A list of products in id order, each as one small number: its distance from the one before, times 8, plus its weight. */
final class Postings {

    static final int HEAVIEST = 7;

    private int[] steps = new int[2];
    private long lastId;
    private int size;

    /** Adding the last product again changes nothing. */
    void add(long id, int weight) {
        if (size > 0 && id == lastId) {
            return;
        }
        if (size == steps.length) {
            steps = Arrays.copyOf(steps, size + size / 2);
        }
        steps[size] = Math.toIntExact((id - lastId) * (HEAVIEST + 1) + weight);
        lastId = id;
        size++;
    }

    /** Gives each product of a list the weight at its id, and says whether any had another. */
    static boolean reweigh(int[] steps, byte[] weights) {
        boolean changed = false;
        int id = 0;
        for (int index = 0; index < steps.length; index++) {
            int distance = steps[index] / (HEAVIEST + 1);
            id += distance;
            int step = distance * (HEAVIEST + 1) + weights[id];
            changed |= step != steps[index];
            steps[index] = step;
        }
        return changed;
    }

    int size() {
        return size;
    }

    int[] steps() {
        return Arrays.copyOf(steps, size);
    }
}
