package io.pricemill.platforms.reading;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects a listing's offers, so that one that cannot be read costs only itself. */
public final class ListingDraft {
    private final String id;
    private final Map<String, Offer> offers = new LinkedHashMap<>();
    private final Set<String> unread = new LinkedHashSet<>();
    private final Haul haul;
    private boolean anyRead;
    private @Nullable Unreadable firstProblem;

    public ListingDraft(String id) {
        this(id, new Haul());
    }

    /** For one of several drafts that are open at once. */
    public ListingDraft(String id, Haul haul) {
        this.id = id;
        this.haul = haul;
    }

    /** Reads one offer. The reader gives nothing where the shop names no price. */
    public void read(String offerId, Supplier<Optional<Offer>> reader) {
        try {
            reader.get().ifPresent(offer -> {
                haul.add(Haul.of(offer));
                offers.putIfAbsent(offerId, offer);
            });
            anyRead = true;
        } catch (Unreadable problem) {
            leaveUnread(offerId);
            if (firstProblem == null) {
                firstProblem = problem;
            }
        }
    }

    public void leaveUnread(String offerId) {
        haul.add(Haul.ofNote(offerId));
        unread.add(offerId);
    }

    public boolean anyRead() {
        return anyRead;
    }

    /** Throws {@link Unreadable} if every offer was, because then the listing as a whole is malformed. */
    public Listing build() {
        if (!anyRead && firstProblem != null) {
            throw firstProblem;
        }
        List<String> unreadOffers = unread.isEmpty()
                ? List.of()
                : unread.stream()
                        .filter(offerId -> !offers.containsKey(offerId))
                        .toList();
        return new Listing(id, List.copyOf(offers.values()), unreadOffers, false);
    }
}
