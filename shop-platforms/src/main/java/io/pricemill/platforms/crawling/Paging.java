package io.pricemill.platforms.crawling;

import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.Unreadable;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The paging rule. A list ends at an empty page, at a page whose listings were all seen, or at the platform's end
 * signal. A short page is not the end, and whatever else stops the walk is a {@link CutOff}.
 */
public final class Paging {
    // Entries without ids never count as seen, so such pages need a bound of their own.
    private static final int MAX_PAGES_WITHOUT_IDS = 3;

    private static final int MAX_LISTINGS = 250_000;

    private Paging() {}

    /** Has the crawl account for a page's ids, and throws {@link CutOff} if the list so far has too many. */
    public static void keep(Crawl crawl, List<String> ids, Set<String> seen) {
        if (seen.size() > MAX_LISTINGS) {
            throw PastLimit.of("the list", MAX_LISTINGS, "listings");
        }
        crawl.keep(Kept.ids(ids));
    }

    /** Hands over the list's pages. Gives the problem at which the list yielded, or nothing if it reached its end. */
    public static Optional<String> walk(Crawl crawl, String platform, PagedList list) {
        Set<String> seen = new HashSet<>();
        int pagesWithoutIds = 0;
        for (int page = 1; ; page++) {
            URI address = list.address(page);
            Reply reply = crawl.fetch(address);
            Reply.Answered answer;
            List<JsonEntry> entries;
            try {
                answer = answer(reply);
                entries = list.split(answer.document());
            } catch (Unreadable unusable) {
                if (list.yieldsAt(page, reply)) {
                    return Optional.of(unusable.problem());
                }
                throw cutOff(page, unusable.problem());
            }
            List<String> ids =
                    entries.stream().map(JsonEntry::id).filter(Objects::nonNull).toList();
            if (entries.isEmpty() || (!ids.isEmpty() && seen.containsAll(ids))) {
                return Optional.empty();
            }
            seen.addAll(ids);
            keep(crawl, ids, seen);
            if (list.admit(entries)) {
                crawl.emit(Page.list(platform, address.toString(), answer.document(), list.companions(entries)));
            }
            if (list.endsAt(page, answer)) {
                return Optional.empty();
            }
            pagesWithoutIds = ids.isEmpty() ? pagesWithoutIds + 1 : 0;
            if (pagesWithoutIds == MAX_PAGES_WITHOUT_IDS) {
                throw cutOff(page, MAX_PAGES_WITHOUT_IDS + " pages in a row hold only entries without an id");
            }
        }
    }

    private static Reply.Answered answer(Reply reply) {
        if (reply instanceof Reply.Failed failed) {
            throw new Unreadable(failed.problem());
        }
        return (Reply.Answered) reply;
    }

    private static CutOff cutOff(int page, String cause) {
        return new CutOff("list page " + page + " failed: " + cause);
    }
}
