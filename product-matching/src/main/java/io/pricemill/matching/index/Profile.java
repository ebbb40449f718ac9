package io.pricemill.matching.index;

import com.carrotsearch.hppc.BitMixer;
import io.pricemill.matching.Item;
import io.pricemill.matching.titles.Title;
import io.pricemill.model.products.OfferName;
import java.util.Objects;

/** An offer as it is compared: its title read, and its features numbered. */
public final class Profile {
    static final int NOWHERE = -1;

    private final Item item;
    private final Title title;
    private final long barcode;
    private final double logPrice;
    private final int lot;

    final int[] words;
    int[] grams;
    int[] keys;
    int shop;
    int place = NOWHERE;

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

    public OfferName key() {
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

    /** The logarithm of the higher price over the lower; not a number if they cannot be compared. */
    public double priceGapTo(Profile other) {
        return Objects.equals(item.currency(), other.item.currency())
                ? Math.abs(logPrice - other.logPrice)
                : Double.NaN;
    }

    /** Breaks ties, whatever the order of the offers. */
    int lot() {
        return lot;
    }

    /** Whether it has the other offer's word of that index. */
    public boolean hasWordOf(Profile other, int index) {
        int wanted = other.words[index];
        for (int word : words) {
            if (word == wanted) {
                return word != Features.UNKNOWN;
            }
        }
        return false;
    }

    public int shop() {
        return shop;
    }

    /** Its index among the offers, which holds until one is removed. */
    public int place() {
        return place;
    }
}
