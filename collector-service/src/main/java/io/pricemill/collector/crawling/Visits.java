package io.pricemill.collector.crawling;

import io.pricemill.collector.fetching.OutOfRequests;
import io.pricemill.collector.fetching.Validators;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run's visits to product pages, which cost a request each unless the sitemap shows them unchanged. */
final class Visits {
    private static final int FAILURES_TO_GIVE_UP = 6;

    /** The way to the shop. */
    interface Source {
        /** Empty if the shop answers that the page is still as {@code held} describes it. */
        Optional<Reply> fetchIfChanged(URI url, @Nullable Validators held);

        /** Whether robots.txt, as far as it has been read, forbids the page. */
        boolean forbids(URI url);
    }

    private final ShopMemory memory;
    private final Duration fullPass;
    private final Clock clock;
    private final Source source;
    private final Consumer<Page> emit;
    private final BiConsumer<String, PageVersion> learn;
    private final Map<String, String> lastmods = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private final Breaker breaker = new Breaker(FAILURES_TO_GIVE_UP);
    private boolean anySound;

    Visits(
            ShopMemory memory,
            Duration fullPass,
            Clock clock,
            Source source,
            Consumer<Page> emit,
            BiConsumer<String, PageVersion> learn) {
        this.memory = memory;
        this.fullPass = fullPass;
        this.clock = clock;
        this.source = source;
        this.emit = emit;
        this.learn = learn;
    }

    void noteLastmod(URI page, String lastmod) {
        if (Lastmod.latestMeaning(lastmod.strip()).isPresent()) {
            lastmods.put(page.toString(), lastmod.strip());
        }
    }

    void visit(String platform, Collection<URI> listed) {
        List<URI> due = VisitOrder.of(
                listed.stream().filter(url -> seen.add(url.toString())).toList(), memory);
        long othersLeft = due.stream().filter(url -> !failedBefore(url)).count();
        int forbidden = 0;
        for (URI url : due) {
            othersLeft -= failedBefore(url) ? 0 : 1;
            Instant now = clock.instant();
            Optional<Reply> reply;
            try {
                reply = fetchIfChanged(url, now);
            } catch (OutOfRequests e) {
                emit.accept(Page.unread(platform, url.toString(), PageState.DEFERRED, e.limit()));
                continue;
            }
            if (reply.isEmpty()) {
                handOver(Page.unread(platform, url.toString(), PageState.UNCHANGED, null));
            } else if (reply.get() instanceof Reply.Answered answer) {
                handOver(Page.product(platform, url.toString(), answer.document()));
                remember(url.toString(), answer, now);
            } else if (reply.get() instanceof Reply.Failed failed) {
                if (failed.failure() == Failure.NOT_FOUND) {
                    handOver(Page.unread(platform, url.toString(), PageState.GONE, failed.problem()));
                } else if (failed.failure() != Failure.FORBIDDEN) {
                    fail(platform, url, failed, othersLeft > 0);
                } else if (++forbidden == due.size()) {
                    throw new CutOff("every product page is forbidden; for example, " + failed.problem());
                }
            }
        }
    }

    private Optional<Reply> fetchIfChanged(URI url, Instant now) {
        PageVersion held = memory.released().get(url.toString());
        if (held == null || !held.isTrusted(now, fullPass)) {
            return source.fetchIfChanged(url, null);
        }
        if (held.isCurrentBy(lastmods.get(url.toString())) && !source.forbids(url)) {
            return Optional.empty();
        }
        return source.fetchIfChanged(url, held.validators());
    }

    private void remember(String url, Reply.Answered answer, Instant askedAt) {
        var version = new PageVersion(Validators.of(answer), lastmods.get(url), askedAt);
        if (version.isComparable()) {
            learn.accept(url, version);
        }
    }

    private void handOver(Page sound) {
        emit.accept(sound);
        anySound = true;
        breaker.succeeded();
    }

    /** A page that always fails says nothing about the shop, as long as other pages do or may yet. */
    private void fail(String platform, URI url, Reply.Failed failed, boolean othersFollow) {
        emit.accept(Page.unread(platform, url.toString(), PageState.FAILED, failed.problem()));
        if (failedBefore(url) && (anySound || othersFollow)) {
            return;
        }
        breaker.failed();
        if (breaker.isTripped()) {
            throw new CutOff(FAILURES_TO_GIVE_UP + " product pages in a row failed; the last: " + failed.problem());
        }
    }

    private boolean failedBefore(URI url) {
        return memory.failing().contains(url.toString());
    }
}
