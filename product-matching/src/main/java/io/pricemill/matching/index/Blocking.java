package io.pricemill.matching.index;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.carrotsearch.hppc.IntArrayList;
import io.pricemill.model.products.OfferPair;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Picks each offer's candidates: the offers of other shops that share most of its rarest features. An offer reads a
 * fixed number of postings, so the work grows in step with the catalogue.
 */
public final class Blocking {
    private static final int MAX_FEATURES = 32;
    private static final int MAX_OFFERS_WITH_FEATURE = 400;
    private static final int MAX_POSTINGS = 300;
    private static final int MAX_PER_SHOP = 5;
    private static final int MAX_CANDIDATES = 40;
    private static final double MIN_SHARE_OF_BEST = 0.15;
    /** Past the first few, a candidate must come nearer to the best. */
    private static final int FIRST_FEW = 12;

    private static final double LATER_SHARE_OF_BEST = 0.4;
    private static final int SLICES = 16;
    private static final int MIN_SLICE = 2_000;

    private final Index index;
    private final Rarity rarity;
    private final int[] shops;
    private final int[] lots;

    public Blocking(Index index, Rarity rarity) {
        this.index = index;
        this.rarity = rarity;
        shops = index.shopNumbers.buffer;
        lots = index.lots.buffer;
    }

    /** By place, the places of each given offer's candidates; none for the other offers. */
    public int[][] candidates(List<Profile> offers) {
        int[][] found = new int[index.size()][];
        Arrays.fill(found, new int[0]);
        offers.parallelStream().forEach(offer -> found[offer.place] = rarestFeatures(offer));
        var postings = new Postings(index, found);
        int slices = Math.min(SLICES, 1 + offers.size() / MIN_SLICE);
        IntStream.range(0, slices).parallel().forEach(slice -> {
            var tally = new Tally();
            int from = (int) ((long) offers.size() * slice / slices);
            for (Profile offer : offers.subList(from, (int) ((long) offers.size() * (slice + 1) / slices))) {
                found[offer.place] = tally.best(offer, found[offer.place], postings);
            }
        });
        return found;
    }

    /** Those of the pairs that are candidates, or meet by their barcode. */
    public Set<OfferPair> keptOf(Set<OfferPair> pairs) {
        int[][] candidates = candidates(index.likeBesideLike(index.all()));
        return pairs.stream()
                .filter(pair -> {
                    Profile a = requireNonNull(index.find(pair.first()));
                    Profile b = requireNonNull(index.find(pair.second()));
                    return (a.barcode() != Barcodes.NONE && a.barcode() == b.barcode())
                            || Arrays.binarySearch(candidates[a.place], b.place) >= 0
                            || Arrays.binarySearch(candidates[b.place], a.place) >= 0;
                })
                .collect(toSet());
    }

    private int[] rarestFeatures(Profile offer) {
        Features features = index.features;
        int[] grams = Packed.unpack(offer.grams);
        int[] keys = Packed.unpack(offer.keys);
        long[] ranked = new long[grams.length + keys.length];
        int usable = 0;
        for (int at = 0; at < ranked.length; at++) {
            int feature = featureAt(grams, keys, at);
            int offers = features.offersWith(feature);
            if (offers > 1 && offers <= MAX_OFFERS_WITH_FEATURE) {
                ranked[usable++] = (long) offers << 48 | Integer.toUnsignedLong(features.hashOf(feature)) << 16 | at;
            }
        }
        Arrays.sort(ranked, 0, usable);
        var chosen = new IntArrayList(MAX_FEATURES);
        for (int at = 0, postings = 0; at < Math.min(usable, MAX_FEATURES) && postings < MAX_POSTINGS; at++) {
            chosen.add(featureAt(grams, keys, (int) ranked[at] & 0xFFFF));
            postings += (int) (ranked[at] >>> 48);
        }
        return chosen.toArray();
    }

    private static int featureAt(int[] grams, int[] keys, int at) {
        return at < grams.length ? grams[at] : keys[at - grams.length];
    }

    /** One thread's scratch space. */
    private final class Tally {
        private final int[] sums = new int[index.size()];
        private final int[] met = new int[MAX_POSTINGS + MAX_OFFERS_WITH_FEATURE];
        private final long[] ranked = new long[met.length];
        private final ShopLeaders leaders = new ShopLeaders(index.shopCount(), MAX_PER_SHOP);

        int[] best(Profile offer, int[] features, Postings postings) {
            int count = 0;
            for (int feature : features) {
                int weight = rarity.of(feature);
                int start = postings.start(feature);
                int end = start + index.features.offersWith(feature);
                for (int at = start; at < end; at++) {
                    int place = postings.places[at];
                    met[count] = place;
                    count += sums[place] == 0 ? 1 : 0;
                    sums[place] += weight;
                }
            }
            return firstRanked(rank(offer.shop(), count));
        }

        /** Sorts the best of each shop by their sum, then their lot, with their index in {@code met}. Gives their number. */
        private int rank(int shop, int count) {
            int most = 0;
            for (int at = 0; at < count; at++) {
                if (sums[met[at]] > most && shops[met[at]] != shop) {
                    most = sums[met[at]];
                }
            }
            int least = (int) (most * MIN_SHARE_OF_BEST);
            for (int at = 0; at < count; at++) {
                int place = met[at];
                if (sums[place] >= least && shops[place] != shop) {
                    leaders.offer(
                            shops[place], (long) sums[place] << 44 | Integer.toUnsignedLong(lots[place]) << 12 | at);
                }
                sums[place] = 0;
            }
            return leaders.drainTo(ranked);
        }

        private int[] firstRanked(int count) {
            var best = new IntArrayList(MAX_CANDIDATES);
            for (int at = count - 1; at >= 0 && best.size() < MAX_CANDIDATES; at--) {
                if (best.size() >= FIRST_FEW
                        && (ranked[at] >>> 44) < LATER_SHARE_OF_BEST * (ranked[count - 1] >>> 44)) {
                    break;
                }
                best.add(met[(int) ranked[at] & 0xFFF]);
            }
            int[] places = best.toArray();
            Arrays.sort(places);
            return places;
        }
    }
}
