package io.pricemill.acceptance.compose;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.SimulatedShop;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;

/** A shop that notes when it was busy with whom, and holds its first crawl in mid-run until it is told to go on. */
final class WatchedShop implements AutoCloseable {
    private static final Duration DELAY = Duration.ofMillis(400);
    private static final Duration TIME_TO_ANSWER = Duration.ofMillis(50);
    private static final int HELD_PAGE = 2;

    private record Exchange(Request request, Instant answered) {}

    private final String id;
    private final SimulatedShop shop;
    private final List<Exchange> exchanges = new CopyOnWriteArrayList<>();
    private final CountDownLatch goOn = new CountDownLatch(1);
    private volatile boolean reachedMidRun;

    WatchedShop(String id, SimulatedShop shop) {
        this.id = id;
        this.shop = shop.pageSizes(2, 2, 2).intercept(this::watch);
    }

    String id() {
        return id;
    }

    String configuration() {
        return Operator.shop(id, shop, "delay: " + DELAY.toMillis() + "ms", "timeout: 5m");
    }

    boolean reachedMidRun() {
        return reachedMidRun;
    }

    void goOn() {
        goOn.countDown();
    }

    int requestsReceived() {
        return shop.requests().size();
    }

    /** Each run begins with robots.txt. */
    long runsBegun() {
        return shop.requests().stream()
                .filter(request -> request.path().equals("/robots.txt"))
                .count();
    }

    /** No request came within the delay of the last answer, and no run went on once the next had begun. */
    void assertPaceWasKept() {
        List<Exchange> inOrder = new ArrayList<>(exchanges);
        inOrder.sort(comparing(exchange -> exchange.request().time()));
        assertThat(inOrder).hasSameSizeAs(shop.requests()).hasSizeGreaterThan(HELD_PAGE);
        for (int place = 1; place < inOrder.size(); place++) {
            Exchange last = inOrder.get(place - 1);
            Request next = inOrder.get(place).request();
            assertThat(Duration.between(last.answered(), next.time()))
                    .as("the gap at %s before %s", id, next.target())
                    .isGreaterThanOrEqualTo(DELAY);
        }
        assertThat(connectionsInTurn()).as("the connections to %s", id).doesNotHaveDuplicates();
    }

    /** A run keeps its connection, so one that comes back after another's is a second crawler. */
    private List<Integer> connectionsInTurn() {
        List<Integer> ports = new ArrayList<>();
        for (Request request : shop.requests()) {
            if (ports.isEmpty() || ports.get(ports.size() - 1) != request.remotePort()) {
                ports.add(request.remotePort());
            }
        }
        return ports;
    }

    private Optional<Response> watch(Request request) {
        try {
            if (request.number("page").orElse(1) == HELD_PAGE) {
                reachedMidRun = true;
                goOn.await();
            }
            Thread.sleep(TIME_TO_ANSWER.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        exchanges.add(new Exchange(request, Instant.now()));
        return Optional.empty();
    }

    @Override
    public void close() {
        shop.close();
    }
}
