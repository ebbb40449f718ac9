package io.pricemill.matching.index;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntArrayList;
import io.pricemill.matching.Item;
import io.pricemill.matching.titles.Memo;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.TitleReader;
import io.pricemill.model.Batches;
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
    /** Each offer's shop, by place: blocking reads too many to fetch their profiles. */
    final IntArrayList shopNumbers = new IntArrayList();
    /** By place, a number that breaks ties whatever the order of the offers. */
    final IntArrayList lots = new IntArrayList();

    private final TitleReader reader;
    private final boolean keepsItems;
    private final List<Profile> profiles = new ArrayList<>();
    private final Map<String, Shop> shops = new HashMap<>();
    private final Memo<String, String> names = Memo.ofValues();
    private final Memo<Price, Price> prices = Memo.ofValues();

    /** The part of adding an offer that threads can share. Its keys are still hashes. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Reading(Item item, Title title, long barcode, int[] keys) {}

    public Index(TitleReader reader) {
        this(reader, true);
    }

    private Index(TitleReader reader, boolean keepsItems) {
        this.reader = reader;
        this.keepsItems = keepsItems;
    }

    /** Takes far less memory, but its profiles cannot give their {@link Profile#item}. */
    public static Index withoutItems(TitleReader reader) {
        return new Index(reader, false);
    }

    public void put(Collection<Item> offers) {
        List<Item> items = List.copyOf(offers);
        Map<String, Profile> byText = new HashMap<>();
        for (List<Item> batch : Batches.of(items, BATCH)) {
            batch.parallelStream().map(this::read).forEachOrdered(reading -> {
                String text = reading.title().text();
                Profile offer = profile(reading, byText.get(text));
                byText.put(text, offer);
                add(offer, BitMixer.mix32(reading.item().key().hashCode()));
            });
        }
    }

    private Reading read(Item item) {
        Title title = reader.read(item);
        return new Reading(
                item,
                title,
                Barcodes.valid(item.gtin()),
                Hashes.keys(title, item.key().shop()));
    }

    /** The sizes of one thing have the same words, so they keep one copy of them and of their grams. */
    private Profile profile(Reading reading, @Nullable Profile namesake) {
        Title title = reading.title();
        int[] words;
        char[] grams;
        if (namesake != null && namesake.title().words().equals(title.words())) {
            title = title.withWordsOf(namesake.title());
            words = namesake.words;
            grams = namesake.grams;
        } else {
            words = features.enter(Hashes.words(title));
            grams = Packed.of(distinct(features.enter(Hashes.grams(title))));
        }
        int[] keys = Arrays.copyOf(features.enter(reading.keys()), reading.keys().length + words.length);
        System.arraycopy(words, 0, keys, reading.keys().length, words.length);
        Item item = reading.item();
        var profile = new Profile(
                shops.computeIfAbsent(item.key().shop(), name -> new Shop(name, shops.size())),
                item.key().id(),
                title,
                shared(item.brand()),
                reading.barcode(),
                prices.of(Price.of(item.price(), shared(item.currency()))),
                new Profile.Numbers(words, grams, Packed.of(distinct(keys))));
        profile.item = keepsItems ? item : null;
        return profile;
    }

    private @Nullable String shared(@Nullable String name) {
        return name == null ? null : names.of(name);
    }

    private void add(Profile offer, int lot) {
        remove(offer.shop, offer.id);
        count(offer, 1);
        offer.place = profiles.size();
        profiles.add(offer);
        shopNumbers.add(offer.shop());
        lots.add(lot);
        offer.shop.offers.put(offer.id, offer);
    }

    public void remove(OfferName key) {
        Shop shop = shops.get(key.shop());
        if (shop != null) {
            remove(shop, key.id());
        }
    }

    private void remove(Shop shop, String id) {
        Profile gone = shop.offers.remove(id);
        if (gone == null) {
            return;
        }
        count(gone, -1);
        Profile last = profiles.remove(profiles.size() - 1);
        int lastShop = shopNumbers.removeLast();
        int lastLot = lots.removeLast();
        if (last.place != gone.place) {
            last.place = gone.place;
            profiles.set(last.place, last);
            shopNumbers.set(last.place, lastShop);
            lots.set(last.place, lastLot);
        }
    }

    private void count(Profile profile, int change) {
        features.count(Packed.unpack(profile.grams), change);
        features.count(Packed.unpack(profile.keys), change);
    }

    public @Nullable Profile find(OfferName key) {
        Shop shop = shops.get(key.shop());
        return shop == null ? null : shop.offers.get(key.id());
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
        return offer.shop.offers.size();
    }

    int shopCount() {
        return shops.size();
    }

    /** How many offers of this offer's shop have the code. */
    public int offersWithCode(Profile offer, String code) {
        return features.offersWith(features.numberOf(Hashes.codeIn(offer.shop.name, code)));
    }

    /** The offer as if it had another title. It is not added. */
    public Profile retitled(Profile offer, Title title) {
        int[] words = Arrays.stream(Hashes.words(title)).map(features::numberOf).toArray();
        int[] grams = Arrays.stream(distinct(Hashes.grams(title)))
                .map(features::numberOf)
                .sorted()
                .toArray();
        return offer.withTitle(title, new Profile.Numbers(words, Packed.of(grams), offer.keys));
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
