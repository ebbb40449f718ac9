package io.pricemill.validator.gate;

import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.validator.release.ReadPage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Turns a shop's listings into the pages of a run. Like a collector, it remembers only what was released. */
final class Crawl {
    /** A capped shop is read whole in about this many runs. */
    static final int RUNS_A_PASS = 5;

    private static final int RUNS_A_WEEK = 14;
    private static final int FAILS_ONE_IN = 300;

    private final Style style;
    private final Random random;
    private Map<String, Visit> released = Map.of();
    private Map<String, Visit> pending = Map.of();

    /** What a run can get of a shop. */
    enum Style {
        /** A list of everything, as Shopify gives. */
        LIST,
        /** A page for each listing. */
        PAGES,
        /** As pages, of which those that have not changed are left out for up to a week. */
        CHANGED_PAGES,
        /** As pages, of which the new and the longest unread are fetched and the rest deferred. */
        CAPPED_PAGES
    }

    private record Visit(int run, Listing listing) {}

    Crawl(Style style, Random random) {
        this.style = style;
        this.random = random;
    }

    List<ReadPage> pages(int run, List<Listing> listings) {
        if (style == Style.LIST) {
            return List.of(list(listings));
        }
        List<Listing> queue = new ArrayList<>(listings);
        if (style == Style.CAPPED_PAGES) {
            queue.sort(Comparator.comparingInt(this::lastRead));
        }
        pending = new HashMap<>();
        List<ReadPage> pages = new ArrayList<>();
        for (Listing listing : queue) {
            boolean overCap = style == Style.CAPPED_PAGES && pages.size() * RUNS_A_PASS >= queue.size();
            PageState state = overCap ? PageState.DEFERRED : fetch(run, listing);
            boolean read = state == PageState.FETCHED;
            pending.put(listing.id(), read ? new Visit(run, listing) : released.get(listing.id()));
            Reading reading = read ? new Reading(List.of(listing), List.of()) : Reading.NOTHING;
            pages.add(new ReadPage(Page.Kind.PRODUCT, listing.id(), state, reading, null));
        }
        return pages;
    }

    void confirm() {
        released = pending;
    }

    private ReadPage list(List<Listing> listings) {
        List<Listing> sound = new ArrayList<>();
        List<Reading.Malformed> malformed = new ArrayList<>();
        for (Listing listing : listings) {
            if (random.nextInt(FAILS_ONE_IN) == 0) {
                malformed.add(new Reading.Malformed(listing.id(), "no variants"));
            } else {
                sound.add(listing);
            }
        }
        return new ReadPage(Page.Kind.LIST, "/list", PageState.FETCHED, new Reading(sound, malformed), null);
    }

    private PageState fetch(int run, Listing listing) {
        Visit last = released.get(listing.id());
        boolean trusted = style == Style.CHANGED_PAGES && last != null && run - last.run() < RUNS_A_WEEK;
        if (trusted && last.listing().equals(listing)) {
            return PageState.UNCHANGED;
        }
        return random.nextInt(FAILS_ONE_IN) == 0 ? PageState.FAILED : PageState.FETCHED;
    }

    private int lastRead(Listing listing) {
        Visit last = released.get(listing.id());
        return last == null ? -1 : last.run();
    }
}
