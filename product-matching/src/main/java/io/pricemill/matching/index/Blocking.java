package io.pricemill.matching.index;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Picks each offer's candidates: the offers of other shops that share most of its rarest features. An offer reads a
 * fixed number of postings, so the work grows in step with the catalogue.
 */
public final class Blocking {
    private static final int MAX_FEATURES = 32;
    private static final int MAX_OFFERS_WITH_FEATURE = 400;
    private static final int MAX_POSTINGS = 700;
    private static final int MAX_PER_SHOP = 5;
    private static final int MAX_CANDIDATES = 40;
    static double MIN_SHARE_OF_BEST = 0.15;
    private static final int SLICE = 4_096;

    private final Index index;
    private final Rarity rarity;
    private final int[] shops;
    private final int[] lots;

    public Blocking(Index index, Rarity rarity) {
        this.index = index;
        this.rarity = rarity;
        shops = index.all().stream().mapToInt(Profile::shop).toArray();
        lots = index.all().stream().mapToInt(Profile::lot).toArray();
    }

    /** By place, the places of each given offer's candidates; none for the other offers. */
    public int[][] candidates(List<Profile> offers) {
        int[][] found = new int[index.size()][];
        Arrays.fill(found, new int[0]);
        offers.parallelStream().forEach(offer -> found[offer.place] = rarestFeatures(offer));
        var wanted = new BitSet(index.features.size());
        for (Profile offer : offers) {
            for (int feature : found[offer.place]) {
                wanted.set(feature);
            }
        }
        var postings = new Postings(index, wanted);
        IntStream.rangeClosed(0, offers.size() / SLICE).parallel().forEach(slice -> {
            var tally = new Tally();
            for (Profile offer : offers.subList(slice * SLICE, Math.min(offers.size(), (slice + 1) * SLICE))) {
                found[offer.place] = tally.best(offer, found[offer.place], postings);
            }
        });
        return found;
    }

    private int[] rarestFeatures(Profile offer) {
        Features features = index.features;
        long[] ranked = new long[offer.grams.length + offer.keys.length];
        int usable = 0;
        for (int at = 0; at < ranked.length; at++) {
            int feature = featureAt(offer, at);
            int offers = features.offersWith(feature);
            if (offers > 1 && offers <= MAX_OFFERS_WITH_FEATURE) {
                ranked[usable++] = (long) offers << 48 | Integer.toUnsignedLong(features.hashOf(feature)) << 16 | at;
            }
        }
        Arrays.sort(ranked, 0, usable);
        var chosen = new IntArrayList(MAX_FEATURES);
        for (int at = 0, postings = 0; at < Math.min(usable, MAX_FEATURES) && postings < MAX_POSTINGS; at++) {
            chosen.add(featureAt(offer, (int) ranked[at] & 0xFFFF));
            postings += (int) (ranked[at] >>> 48);
        }
        return chosen.toArray();
    }

    private static int featureAt(Profile offer, int at) {
        return at < offer.grams.length ? offer.grams[at] : offer.keys[at - offer.grams.length];
    }

    /** One thread's scratch space. */
    private final class Tally {
        private final IntIntHashMap hits = new IntIntHashMap(MAX_POSTINGS + MAX_OFFERS_WITH_FEATURE);
        private final IntArrayList met = new IntArrayList();
        private final int[] takenOfShop = new int[index.shopCount()];

        int[] best(Profile offer, int[] features, Postings postings) {
            hits.clear();
            met.elementsCount = 0;
            int most = 0;
            for (int feature : features) {
                int weight = rarity.of(feature);
                for (int at = postings.start(feature); at < postings.end(feature); at++) {
                    int place = postings.places[at];
                    if (shops[place] != offer.shop) {
                        int sum = hits.addTo(place, weight);
                        most = Math.max(most, sum);
                        if (sum == weight) {
                            met.add(place);
                        }
                    }
                }
            }
            return firstOfEachShop(ranked((int) (most * MIN_SHARE_OF_BEST)));
        }

        /** From the least to the best: the sum, then the lot, then the index in {@code met}. */
        private long[] ranked(int least) {
            long[] ranked = new long[met.size()];
            int kept = 0;
            for (int at = 0; at < met.size(); at++) {
                int sum = hits.get(met.get(at));
                if (sum >= least) {
                    ranked[kept++] = (long) sum << 44 | Integer.toUnsignedLong(lots[met.get(at)]) << 12 | at;
                }
            }
            Arrays.sort(ranked, 0, kept);
            return Arrays.copyOf(ranked, kept);
        }

        private int[] firstOfEachShop(long[] ranked) {
            Arrays.fill(takenOfShop, 0);
            var best = new IntArrayList(MAX_CANDIDATES);
            for (int at = ranked.length - 1; at >= 0 && best.size() < MAX_CANDIDATES; at--) {
                int place = met.get((int) ranked[at] & 0xFFF);
                if (takenOfShop[shops[place]]++ < MAX_PER_SHOP) {
                    best.add(place);
                }
            }
            int[] places = best.toArray();
            Arrays.sort(places);
            return places;
        }
    }
}
