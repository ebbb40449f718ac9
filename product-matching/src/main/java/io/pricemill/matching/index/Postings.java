package io.pricemill.matching.index;

import com.carrotsearch.hppc.IntArrayList;

/** For each wanted feature, the places of the offers that have it, all in one array. */
final class Postings {
    final int[] places;
    private final FeatureSet wanted;
    private final int[] starts;

    Postings(Index index, int[][] features) {
        wanted = new FeatureSet(index.features.size(), features);
        starts = new int[wanted.size()];
        int end = 0;
        for (int feature = 0, rank = 0; rank < wanted.size(); feature++) {
            if (wanted.contains(feature)) {
                end += index.features.offersWith(feature);
                starts[rank++] = end;
            }
        }
        places = new int[end];
        fill(index);
    }

    private void fill(Index index) {
        var grams = new IntArrayList();
        var keys = new IntArrayList();
        char[] lastGrams = null;
        for (int place = 0; place < index.size(); place++) {
            Profile offer = index.at(place);
            // The sizes of one thing share their grams, and mostly come one after the other.
            if (offer.grams != lastGrams) {
                lastGrams = offer.grams;
                Packed.select(offer.grams, wanted, grams);
            }
            Packed.select(offer.keys, wanted, keys);
            enter(grams, place);
            enter(keys, place);
        }
    }

    private void enter(IntArrayList features, int place) {
        for (int at = 0; at < features.size(); at++) {
            places[--starts[wanted.rankOf(features.buffer[at])]] = place;
        }
    }

    int start(int feature) {
        return starts[wanted.rankOf(feature)];
    }
}
