package io.pricemill.matching.index;

import static java.util.Objects.requireNonNull;

import io.pricemill.matching.Item;
import io.pricemill.matching.titles.Title;
import io.pricemill.model.products.OfferName;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * An offer as it is compared: its title read, and its features numbered. There may be millions, so it shares what
 * it can with others.
 */
public final class Profile {
    static final int NOWHERE = -1;

    final Shop shop;
    final String id;
    private final Title title;
    private final @Nullable String statedBrand;
    private final long barcode;
    private final Price price;

    final int[] words;
    final char[] grams;
    final char[] keys;
    int place = NOWHERE;

    @Nullable
    Item item;

    /**
     * A title's features, by their numbers.
     *
     * @param words in the title's order
     * @param grams {@link Packed}
     * @param keys packed too, and with the words among them
     */
    @SuppressWarnings("ArrayRecordComponent") // It only carries them to the constructor.
    record Numbers(int[] words, char[] grams, char[] keys) {}

    Profile(
            Shop shop,
            String id,
            Title title,
            @Nullable String statedBrand,
            long barcode,
            Price price,
            Numbers numbers) {
        this.shop = shop;
        this.id = id;
        this.title = title;
        this.statedBrand = statedBrand;
        this.barcode = barcode;
        this.price = price;
        words = numbers.words();
        grams = numbers.grams();
        keys = numbers.keys();
    }

    Profile withTitle(Title other, Numbers numbers) {
        var retitled = new Profile(shop, id, other, statedBrand, barcode, price, numbers);
        retitled.item = item;
        return retitled;
    }

    public OfferName key() {
        return new OfferName(shop.name, id);
    }

    /** Not for a profile of {@link Index#withoutItems}. */
    public Item item() {
        return requireNonNull(item, "This index keeps no items");
    }

    /** Compares as their keys do. */
    public static int inKeyOrder(Profile one, Profile another) {
        return one.shop() == another.shop() ? one.id.compareTo(another.id) : one.shop.name.compareTo(another.shop.name);
    }

    public Title title() {
        return title;
    }

    /** As the shop gives it, apart from the title. */
    public @Nullable String statedBrand() {
        return statedBrand;
    }

    public long barcode() {
        return barcode;
    }

    public @Nullable BigDecimal price() {
        return price.amount();
    }

    /** The logarithm of the higher price over the lower; not a number if they cannot be compared. */
    public double priceGapTo(Profile other) {
        return price.gapTo(other.price);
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
        return shop.number;
    }

    /** Its index among the offers, which holds until one is removed. */
    public int place() {
        return place;
    }
}
