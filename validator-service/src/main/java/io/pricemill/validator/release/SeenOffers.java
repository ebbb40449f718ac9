package io.pricemill.validator.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.PlainText;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The offers that a run read, each under an id that no other offer of the shop has. */
final class SeenOffers {
    private static final int SUFFIX_DIGITS = 8;

    private final Map<String, KnownOffer> known;
    private final Unread unread;
    private final @Nullable String configuredCurrency;
    private final Map<String, ListedOffer> byId = new LinkedHashMap<>();
    private final Set<String> pricedListings = new HashSet<>();

    SeenOffers(List<ReadPage> run, Map<String, KnownOffer> known, Unread unread, @Nullable String configuredCurrency) {
        this.known = known;
        this.unread = unread;
        this.configuredCurrency = configuredCurrency;
        List<ListedOffer> offers = distinctListings(run);
        // An id stays with the listing that had it, whichever comes first in this run.
        offers.stream().filter(this::ownsItsId).forEach(this::add);
        offers.stream().filter(offer -> !ownsItsId(offer)).forEach(this::add);
    }

    Map<String, ListedOffer> byId() {
        return byId;
    }

    Set<String> pricedListings() {
        return pricedListings;
    }

    private List<ListedOffer> distinctListings(List<ReadPage> run) {
        // Product pages are fetched in another order each run; the same one must win a tie every time.
        List<ReadPage> pages = new ArrayList<>(run);
        pages.sort(Comparator.comparing(page -> requireNonNullElse(page.productPage(), "")));
        Set<String> listings = new HashSet<>();
        List<ListedOffer> offers = new ArrayList<>();
        for (ReadPage page : pages) {
            for (Listing listing : page.reading().listings()) {
                if (listing.offers().isEmpty() || !listings.add(listing.id())) {
                    continue;
                }
                if (standsInForKnownOffers(listing)) {
                    pricedListings.add(listing.id());
                } else {
                    listing.offers()
                            .forEach(offer -> offers.add(new ListedOffer(listing.id(), page.productPage(), offer)));
                }
            }
        }
        return offers;
    }

    /** Variations from an earlier run are better than one lowest price, and their history stays unbroken. */
    private boolean standsInForKnownOffers(Listing listing) {
        return listing.standIn()
                && listing.unreadOffers().stream().map(known::get).anyMatch(offer -> offer != null && !offer.missing());
    }

    private boolean ownsItsId(ListedOffer listed) {
        KnownOffer before = known.get(listed.offer().id());
        return before != null && before.listing().equals(listed.listing());
    }

    private void add(ListedOffer listed) {
        String id = freeId(listed);
        if (!byId.containsKey(id)) {
            Offer offer = listed.offer().withId(id).withCurrency(currency(listed.offer(), known.get(id)));
            byId.put(id, new ListedOffer(listed.listing(), listed.page(), offer));
            pricedListings.add(listed.listing());
        }
    }

    /** Shops do put one SKU on different things. The later thing gets a suffix, and keeps it. */
    private String freeId(ListedOffer listed) {
        String id = listed.offer().id();
        ListedOffer rival = byId.get(id);
        if (rival != null) {
            return rival.offer().title().equals(listed.offer().title()) ? id : suffixed(listed);
        }
        if (ownsItsId(listed)) {
            return id;
        }
        KnownOffer owner = known.get(id);
        String suffixed = suffixed(listed);
        return known.containsKey(suffixed) || (owner != null && unread.covers(owner)) ? suffixed : id;
    }

    private static String suffixed(ListedOffer listed) {
        String digest = UUID.nameUUIDFromBytes(listed.listing().getBytes(UTF_8)).toString();
        return PlainText.cut(listed.offer().id(), Offer.MAX_ID_LENGTH - SUFFIX_DIGITS - 1)
                + "~"
                + digest.substring(0, SUFFIX_DIGITS);
    }

    /** A shop that fails to say its currency for once has not changed it. */
    private @Nullable String currency(Offer offer, @Nullable KnownOffer before) {
        if (offer.currency() != null) {
            return offer.currency();
        }
        return configuredCurrency != null || before == null ? configuredCurrency : before.currency();
    }
}
