package io.pricemill.collector.fetching;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.platforms.Reply;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Timeout;

/** A shop on loopback, and runs against it that share one pacer. */
@Timeout(60)
abstract class FetchingFixture {
    static final Response OK = Response.text(200, "fine");

    @AutoClose
    final SimulatedShop shop = SimulatedShop.shopify(Items.numbered(1));

    final List<Integer> statuses = new CopyOnWriteArrayList<>();
    Duration delay = Duration.ZERO;
    Duration timeout = Duration.ofSeconds(20);
    List<Duration> retryWaits = List.of(Duration.ofMillis(1), Duration.ofMillis(1), Duration.ofMillis(1));

    private final Pacer pacer = new Pacer();
    private final List<Fetcher> runs = new CopyOnWriteArrayList<>();

    @AfterEach
    void closeRuns() {
        runs.forEach(Fetcher::close);
    }

    Fetcher newRun() {
        var settings = new CrawlSettings(delay, retryWaits, 100, timeout);
        var run = new Fetcher(shop.url(), settings, "Pricemill/1.0 (+mailto:ops@example.com)", pacer, statuses::add);
        runs.add(run);
        return run;
    }

    /** Fetches in a run of its own. */
    Reply fetch(String target) throws InterruptedException {
        return fetch(newRun(), target);
    }

    Reply fetch(Fetcher run, String target) throws InterruptedException {
        return run.fetch(shop.url().resolve(target));
    }

    /** Has a path give these answers in turn, and {@link #OK} from then on. */
    void script(String path, Response... answers) {
        var left = new ConcurrentLinkedQueue<>(List.of(answers));
        shop.intercept(request -> request.path().equals(path) ? Optional.ofNullable(left.poll()) : Optional.empty());
        shop.intercept(path, OK);
    }

    List<String> asked() {
        return shop.requests().stream().map(Request::target).toList();
    }

    /** The time from each request's arrival to the next one's. */
    List<Duration> gaps() {
        List<Request> requests = shop.requests();
        return IntStream.range(1, requests.size())
                .mapToObj(next -> Duration.between(
                        requests.get(next - 1).time(), requests.get(next).time()))
                .toList();
    }

    static String body(Reply reply) {
        assertThat(reply).isInstanceOf(Reply.Answered.class);
        return new String(((Reply.Answered) reply).document().body(), UTF_8);
    }

    static void assertFailed(Reply reply, Reply.Failure failure, String problem) {
        assertThat(reply).isInstanceOfSatisfying(Reply.Failed.class, failed -> {
            assertThat(failed.problem()).contains(problem);
            assertThat(failed.failure()).isEqualTo(failure);
        });
    }
}
