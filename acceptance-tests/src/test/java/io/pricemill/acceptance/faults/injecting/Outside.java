package io.pricemill.acceptance.faults.injecting;

import io.pricemill.acceptance.faults.checking.Evidence.Message;
import io.pricemill.acceptance.faults.market.ListingShop;
import io.pricemill.acceptance.faults.market.Mischief;
import io.pricemill.acceptance.faults.market.Trap;
import io.pricemill.simulator.discord.DiscordReplies;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.pages.Call;
import io.pricemill.simulator.pages.FakePages;
import io.pricemill.simulator.pages.PagesReplies;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;

/** Discord and Cloudflare Pages, and their outages. */
public final class Outside implements AutoCloseable {
    private static final List<Response> DISCORD_FAILURES = List.of(
            DiscordReplies.serverError(503),
            DiscordReplies.rateLimited(Duration.ofSeconds(1)),
            Response.status(200).delivered(Response.Delivery.HUNG_UP));
    private static final List<Response> PAGES_FAILURES = List.of(
            PagesReplies.gatewayError(502),
            PagesReplies.unknownError(),
            Response.status(200).delivered(Response.Delivery.HUNG_UP));
    private static final List<Call> CALLS = List.of(Call.UPLOAD_TOKEN, Call.CHECK_MISSING, Call.UPLOAD, Call.CREATE);
    private static final int FAILED_POSTS = 2;
    private static final List<String> RETRY_WAITS = List.of("200ms", "200ms");

    private final FakeDiscord discord = new FakeDiscord();
    private final FakePages pages = new FakePages();
    private final List<Message> messages = new CopyOnWriteArrayList<>();

    public Outside() {
        discord.onMessage(text -> messages.add(new Message(Instant.now(), text)));
    }

    public FakeDiscord discord() {
        return discord;
    }

    public List<Message> messages() {
        return List.copyOf(messages);
    }

    public URI site() {
        return pages.url();
    }

    public String siteConfiguration() {
        return """
                site:
                  url: %s
                  deploy:
                    cloudflare: { api: "%s", account: "%s", project: %s, token: "${CLOUDFLARE_API_TOKEN}", retry-waits: %s }
                """.formatted(pages.url(), pages.api(), FakePages.ACCOUNT, FakePages.PROJECT, RETRY_WAITS);
    }

    /** Fails the next posts, and has a shop lie so that there is something to post. */
    boolean failDiscord(Random random, ListingShop liar) throws InterruptedException {
        discord.replyNext(some(DISCORD_FAILURES, FAILED_POSTS, random));
        int before = discord.requests().size();
        Trap lie = liar.lay(Mischief.SHRINK);
        try (lie) {
            return Waits.within(Waits.PATIENCE, () -> discord.requests().size() >= before + FAILED_POSTS);
        }
    }

    /** Fails one step of a deploy more often than it is tried again. */
    boolean failPages(Random random) throws InterruptedException {
        Call call = CALLS.get(random.nextInt(CALLS.size()));
        int failures = RETRY_WAITS.size() + 1;
        int before = Collections.frequency(pages.calls(), call);
        pages.replyNext(call, some(PAGES_FAILURES, failures, random));
        return Waits.within(Waits.PATIENCE, () -> Collections.frequency(pages.calls(), call) >= before + failures);
    }

    private static Response[] some(List<Response> replies, int count, Random random) {
        return random.ints(count, 0, replies.size()).mapToObj(replies::get).toArray(Response[]::new);
    }

    @Override
    public void close() {
        discord.close();
        pages.close();
    }
}
