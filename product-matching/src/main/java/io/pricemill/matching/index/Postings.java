package io.pricemill.matching.index;

import java.util.BitSet;

/** For each wanted feature, the places of the offers that have it, all in one array. */
final class Postings {
    final int[] places;
    private final int[] starts;

    Postings(Index index, BitSet wanted) {
        starts = new int[index.features.size() + 1];
        int end = 0;
        for (int feature = 0; feature < starts.length; feature++) {
            end += wanted.get(feature) ? index.features.offersWith(feature) : 0;
            starts[feature] = end;
        }
        places = new int[end];
        for (Profile offer : index.all()) {
            enter(offer.grams, offer.place, wanted);
            enter(offer.keys, offer.place, wanted);
        }
    }

    private void enter(int[] features, int place, BitSet wanted) {
        for (int feature : features) {
            if (wanted.get(feature)) {
                places[--starts[feature]] = place;
            }
        }
    }

    int start(int feature) {
        return starts[feature];
    }

    int end(int feature) {
        return starts[feature + 1];
    }
}
