package io.pricemill.matching.index;

import com.carrotsearch.hppc.BitMixer;
import io.pricemill.matching.Item;
import io.pricemill.matching.OfferKey;
import io.pricemill.matching.titles.Title;

/** An offer as it is compared: its title read, and its features numbered. */
public final class Profile {
    private final Item item;
    private final Title title;
    private final long barcode;
    private final double logPrice;
    private final int lot;

    final int[] words;
    int[] grams;
    int[] keys;
    int shop;
    int place;

    Profile(Item item, Title title) {
        this.item = item;
        this.title = title;
        barcode = Barcodes.valid(item.gtin());
        logPrice = item.price() == null || item.price().signum() <= 0
                ? Double.NaN
                : Math.log(item.price().doubleValue());
        lot = BitMixer.mix32(item.key().hashCode());
        words = Hashes.words(title);
        grams = Hashes.grams(title);
        keys = Hashes.keys(title, item.key().shop());
    }

    public OfferKey key() {
        return item.key();
    }

    public Item item() {
        return item;
    }

    public Title title() {
        return title;
    }

    public long barcode() {
        return barcode;
    }

    /** Not a number if it has no price. */
    public double logPrice() {
        return logPrice;
    }

    /** Breaks ties, whatever the order of the offers. */
    int lot() {
        return lot;
    }

    public int shop() {
        return shop;
    }

    /** Its index among the offers, which holds until one is removed. */
    public int place() {
        return place;
    }
}
