package io.pricemill.matching.index;

import com.carrotsearch.hppc.IntIntHashMap;
import io.pricemill.matching.Item;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.TitleReader;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The offers, with how common each of their features is. */
public final class Index {
    private static final int BATCH = 20_000;

    final Features features = new Features();
    private final TitleReader reader;
    private final List<Profile> profiles = new ArrayList<>();
    private final Map<OfferName, Profile> byKey = new HashMap<>();
    private final Map<String, Integer> shops = new HashMap<>();

    private final IntIntHashMap shopSizes = new IntIntHashMap();

    public Index(TitleReader reader) {
        this.reader = reader;
    }

    public void put(Collection<Item> offers) {
        List<Item> items = List.copyOf(offers);
        for (int start = 0; start < items.size(); start += BATCH) {
            items.subList(start, Math.min(items.size(), start + BATCH)).parallelStream()
                    .map(item -> new Profile(item, reader.read(item)))
                    .forEachOrdered(this::add);
        }
    }

    private void add(Profile profile) {
        remove(profile.key());
        features.enter(profile.words);
        features.enter(profile.grams);
        features.enter(profile.keys);
        profile.grams = distinct(profile.grams);
        int[] keys = Arrays.copyOf(profile.keys, profile.keys.length + profile.words.length);
        System.arraycopy(profile.words, 0, keys, profile.keys.length, profile.words.length);
        profile.keys = distinct(keys);
        profile.shop = shops.computeIfAbsent(profile.key().shop(), shop -> shops.size());
        count(profile, 1);
        profile.place = profiles.size();
        profiles.add(profile);
        byKey.put(profile.key(), profile);
    }

    public void remove(OfferName key) {
        Profile gone = byKey.remove(key);
        if (gone == null) {
            return;
        }
        count(gone, -1);
        Profile last = profiles.remove(profiles.size() - 1);
        if (last.place != gone.place) {
            last.place = gone.place;
            profiles.set(last.place, last);
        }
    }

    private void count(Profile profile, int change) {
        shopSizes.addTo(profile.shop, change);
        features.count(profile.grams, change);
        features.count(profile.keys, change);
    }

    public @Nullable Profile find(OfferName key) {
        return byKey.get(key);
    }

    public Profile at(int place) {
        return profiles.get(place);
    }

    public List<Profile> all() {
        return Collections.unmodifiableList(profiles);
    }

    /** The offers in an order that keeps their candidates in the processor's cache. No result depends on it. */
    public List<Profile> likeBesideLike(List<Profile> offers) {
        long[] order = offers.parallelStream()
                .mapToLong(offer -> (long) telling(offer) << 32 | offer.place)
                .toArray();
        Arrays.parallelSort(order);
        return Arrays.stream(order).mapToObj(each -> at((int) each)).toList();
    }

    private int telling(Profile offer) {
        int rarest = Features.UNKNOWN;
        int fewest = Integer.MAX_VALUE;
        for (int word : offer.words) {
            int offers = features.offersWith(word);
            if (offers > 1 && offers < fewest) {
                rarest = word;
                fewest = offers;
            }
        }
        return rarest;
    }

    public int size() {
        return profiles.size();
    }

    public int offersOfShop(Profile offer) {
        return shopSizes.get(offer.shop);
    }

    int shopCount() {
        return shops.size();
    }

    /** How many offers of this offer's shop have the code. */
    public int offersWithCode(Profile offer, String code) {
        return features.offersWith(features.numberOf(Hashes.codeIn(offer.key().shop(), code)));
    }

    /** The offer as if it had another title. It is not added. */
    public Profile retitled(Profile offer, Title title) {
        var profile = new Profile(offer.item(), title);
        Arrays.setAll(profile.words, at -> features.numberOf(profile.words[at]));
        profile.grams = Arrays.stream(distinct(profile.grams))
                .map(features::numberOf)
                .sorted()
                .toArray();
        profile.shop = offer.shop;
        return profile;
    }

    private static int[] distinct(int[] values) {
        Arrays.sort(values);
        int kept = 0;
        for (int value : values) {
            if (kept == 0 || values[kept - 1] != value) {
                values[kept++] = value;
            }
        }
        return Arrays.copyOf(values, kept);
    }
}
