package io.pricemill.platforms.crawling;

import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.Unreadable;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The paging rule. A list ends at an empty page, at a page whose listings were all seen, or at the platform's end
 * signal. A short page is not the end, and whatever else stops the walk is a {@link CutOff}.
 */
public final class Paging {
    // Entries without ids never count as seen, so such pages need a bound of their own.
    private static final int MAX_PAGES_WITHOUT_IDS = 3;

    private Paging() {}

    public static void walk(Crawl crawl, String platform, PagedList list) {
        Set<String> seen = new HashSet<>();
        int pagesWithoutIds = 0;
        for (int page = 1; ; page++) {
            URI address = list.address(page);
            Reply.Answered answer = answer(page, crawl.fetch(address));
            List<JsonEntry> entries = entries(list, page, answer);
            List<String> ids =
                    entries.stream().map(JsonEntry::id).filter(Objects::nonNull).toList();
            if (entries.isEmpty() || (!ids.isEmpty() && seen.containsAll(ids))) {
                return;
            }
            seen.addAll(ids);
            crawl.emit(Page.list(platform, address.toString(), answer.document(), list.companions(entries)));
            if (list.endsAt(page, answer)) {
                return;
            }
            pagesWithoutIds = ids.isEmpty() ? pagesWithoutIds + 1 : 0;
            if (pagesWithoutIds == MAX_PAGES_WITHOUT_IDS) {
                throw cutOff(page, MAX_PAGES_WITHOUT_IDS + " pages in a row hold only entries without an id");
            }
        }
    }

    private static Reply.Answered answer(int page, Reply reply) {
        if (reply instanceof Reply.Failed failed) {
            throw cutOff(page, failed.problem());
        }
        return (Reply.Answered) reply;
    }

    private static List<JsonEntry> entries(PagedList list, int page, Reply.Answered answer) {
        try {
            return list.shape().split(answer.document());
        } catch (Unreadable notAList) {
            throw cutOff(page, notAList.problem());
        }
    }

    private static CutOff cutOff(int page, String cause) {
        return new CutOff("list page " + page + " failed: " + cause);
    }
}
