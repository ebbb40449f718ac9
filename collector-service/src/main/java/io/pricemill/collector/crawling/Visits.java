package io.pricemill.collector.crawling;

import io.pricemill.collector.fetching.OutOfRequests;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import java.net.URI;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** One run's visits to product pages, which cost a request each. */
final class Visits {
    private static final int FAILURES_TO_GIVE_UP = 6;
    private static final long NEVER = Long.MIN_VALUE;

    private final Map<String, Long> lastVisitedInRun;
    private final Function<URI, Reply> fetch;
    private final Consumer<Page> emit;
    private final Set<String> seen = new HashSet<>();
    private int failuresInARow;

    Visits(Map<String, Long> lastVisitedInRun, Function<URI, Reply> fetch, Consumer<Page> emit) {
        this.lastVisitedInRun = lastVisitedInRun;
        this.fetch = fetch;
        this.emit = emit;
    }

    void visit(String platform, Collection<URI> listed) {
        List<URI> due = mostOverdueFirst(listed);
        int forbidden = 0;
        for (URI url : due) {
            Reply reply;
            try {
                reply = fetch.apply(url);
            } catch (OutOfRequests e) {
                emit.accept(Page.unread(platform, url.toString(), PageState.DEFERRED, null));
                continue;
            }
            if (reply instanceof Reply.Failed failed && failed.failure() == Failure.FORBIDDEN) {
                forbidden++;
                if (forbidden == due.size()) {
                    throw new CutOff("every product page is forbidden; for example, " + failed.problem());
                }
            } else {
                handOver(pageOf(platform, url.toString(), reply));
            }
        }
    }

    /** Pages that are equally overdue keep the shop's order. */
    private List<URI> mostOverdueFirst(Collection<URI> listed) {
        return listed.stream()
                .filter(url -> seen.add(url.toString()))
                .sorted(Comparator.comparingLong(url -> lastVisitedInRun.getOrDefault(url.toString(), NEVER)))
                .toList();
    }

    private static Page pageOf(String platform, String url, Reply reply) {
        if (reply instanceof Reply.Failed failed) {
            PageState state = failed.failure() == Failure.NOT_FOUND ? PageState.GONE : PageState.FAILED;
            return Page.unread(platform, url, state, failed.problem());
        }
        return Page.product(platform, url, ((Reply.Answered) reply).document());
    }

    private void handOver(Page page) {
        emit.accept(page);
        failuresInARow = page.state() == PageState.FAILED ? failuresInARow + 1 : 0;
        if (failuresInARow >= FAILURES_TO_GIVE_UP) {
            throw new CutOff(failuresInARow + " product pages in a row failed; the last: " + page.problem());
        }
    }
}
