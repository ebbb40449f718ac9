package io.pricemill.platforms;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The listings on one page, and those that could not be read. */
public record Reading(List<Listing> listings, List<Malformed> malformed) {
    public static final Reading NOTHING = new Reading(List.of(), List.of());

    /** Of a page with one product. */
    public static Reading of(Listing listing) {
        return new Reading(List.of(listing), List.of());
    }

    /** Of a page whose one product could not be read. */
    public static Reading broken(@Nullable String listing, String problem) {
        return new Reading(List.of(), List.of(new Malformed(listing, problem)));
    }

    /** Of a page that was not read at all. */
    public static Reading refused(String problem) {
        return broken(null, problem);
    }

    /**
     * A listing that could not be read. It keeps its old offers.
     *
     * @param listing its id, or null if even that is unreadable
     */
    public record Malformed(@Nullable String listing, String problem) {}
}
