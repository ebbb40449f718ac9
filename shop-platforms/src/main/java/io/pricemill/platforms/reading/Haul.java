package io.pricemill.platforms.reading;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.Reading;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the memory that offers take from reading to release. A few bytes of an answer can make an offer of
 * kilobytes, so the size of answers is no bound on it.
 */
public final class Haul {
    /** For one page, and for one run. */
    public static final long LIMIT = Runtime.getRuntime().maxMemory() * 2 / 5;

    private static final int BYTES_AN_OFFER = 900;
    private static final int BYTES_A_NOTE = 200;
    private static final int LAST_OF_LATIN_1 = 0xFF;

    private long bytes;

    public Listing add(Listing listing) {
        add(of(listing));
        return listing;
    }

    /** Throws {@link PastLimit} once the sum is above {@link #LIMIT}. */
    public void add(long more) {
        bytes += more;
        if (bytes > LIMIT) {
            throw new PastLimit(refusal("the page"));
        }
    }

    public static String refusal(String subject) {
        return "%s has more offers than fit in the limit of %d MiB, two fifths of Java's heap"
                .formatted(subject, LIMIT >> 20);
    }

    public static long of(Reading reading) {
        long listings = reading.listings().stream().mapToLong(Haul::of).sum();
        return listings
                + reading.malformed().stream()
                        .mapToLong(note -> ofNote(note.problem()) + ofText(note.listing()))
                        .sum();
    }

    public static long of(Offer offer) {
        long names = ofText(offer.id()) + ofText(offer.title()) + ofText(offer.brand());
        long codes = ofText(offer.sku()) + ofText(offer.gtin()) + ofText(offer.mpn());
        return BYTES_AN_OFFER + names + codes + ofText(offer.url()) + ofText(offer.image());
    }

    /** For what is remembered without an offer, such as a problem or a page's address. */
    public static long ofNote(String text) {
        return BYTES_A_NOTE + ofText(text);
    }

    private static long of(Listing listing) {
        long offers = 0;
        for (Offer offer : listing.offers()) {
            offers += of(offer);
        }
        long unread = 0;
        for (String offerId : listing.unreadOffers()) {
            unread += ofNote(offerId);
        }
        return offers + unread + (offers == 0 ? ofNote(listing.id()) : ofText(listing.id()));
    }

    /** Java stores a text in one byte a character if all of it is Latin-1. */
    private static long ofText(@Nullable String text) {
        if (text == null) {
            return 0;
        }
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > LAST_OF_LATIN_1) {
                return 2L * text.length();
            }
        }
        return text.length();
    }
}
