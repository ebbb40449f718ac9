package io.pricemill.validator.release;

import static java.util.stream.Collectors.toSet;

import io.pricemill.model.PlainText;
import io.pricemill.model.Plural;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts whatever a run skipped, so that none of it goes unsaid. */
public final class RunNotes {
    private static final String NO_CURRENCY =
            "the shop does not say its currency: set its currency in the configuration";
    private static final int LONGEST_EXAMPLE = 200;

    private RunNotes() {}

    static List<String> of(List<ReadPage> pages, Collection<ListedOffer> seen, Collection<KnownOffer> known) {
        List<Reading.Malformed> malformed = pages.stream()
                .flatMap(page -> page.reading().malformed().stream())
                .toList();
        List<ReadPage> failed =
                pages.stream().filter(page -> page.state() == PageState.FAILED).toList();
        List<ReadPage> deferred = pages.stream()
                .filter(page -> page.state() == PageState.DEFERRED)
                .toList();
        long unreadOffers = pages.stream()
                .flatMap(page -> page.reading().listings().stream())
                .mapToLong(listing -> listing.unreadOffers().size())
                .sum();

        Set<String> hadOffers =
                known.stream().map(KnownOffer::page).filter(Objects::nonNull).collect(toSet());
        long emptied = pages.stream()
                .filter(page -> page.state() == PageState.FETCHED
                        && page.reading().equals(Reading.NOTHING)
                        && hadOffers.contains(page.url()))
                .count();

        List<String> notes = new ArrayList<>();
        if (emptied > 0) {
            notes.add("no product found on " + Plural.of(emptied, "page") + " that had one");
        }
        if (!malformed.isEmpty()) {
            notes.add(Plural.of(malformed.size(), "malformed listing") + " skipped"
                    + example(malformed.get(0).problem()));
        }
        if (unreadOffers > 0) {
            notes.add(Plural.of(unreadOffers, "variant") + " not read");
        }
        if (!failed.isEmpty()) {
            notes.add(Plural.of(failed.size(), "page") + " failed"
                    + example(failed.get(0).problem()));
        }
        if (!deferred.isEmpty()) {
            String limit = Objects.requireNonNullElse(deferred.get(0).problem(), "max-requests");
            notes.add(Plural.of(deferred.size(), "page") + " deferred by " + limit);
        }
        if (seen.stream().anyMatch(listed -> listed.offer().currency() == null)) {
            notes.add(NO_CURRENCY);
        }
        return notes;
    }

    /** Whether the run left any page or listing unread. Of a stored run, only its notes tell. */
    public static boolean tellOfSkipping(List<String> notes) {
        return notes.stream().anyMatch(note -> !note.equals(NO_CURRENCY));
    }

    private static String example(@Nullable String problem) {
        return problem == null ? "" : " (" + PlainText.oneLine(problem, LONGEST_EXAMPLE) + ")";
    }
}
