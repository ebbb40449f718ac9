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
        var found = new IntArrayList();
        for (int place = 0; place < index.size(); place++) {
            Profile offer = index.at(place);
            found.elementsCount = 0;
            Packed.select(offer.grams, wanted, found);
            Packed.select(offer.keys, wanted, found);
            for (int at = 0; at < found.size(); at++) {
                places[--starts[wanted.rankOf(found.buffer[at])]] = place;
            }
        }
    }

    int start(int feature) {
        return starts[wanted.rankOf(feature)];
    }
}
