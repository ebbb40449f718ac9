package io.pricemill.acceptance.faults.market;

import io.pricemill.acceptance.faults.checking.Terms;
import io.pricemill.acceptance.faults.checking.Visit;
import io.pricemill.acceptance.support.Operator;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.SimulatedShop;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A shop that shows each visit another catalogue, and keeps account of what it served. */
public abstract sealed class ChangingShop implements AutoCloseable permits ListingShop, SitemapShop {
    final SimulatedShop shop;
    final Shelves shelves;

    private final String id;
    private final List<Session> sessions = new ArrayList<>();
    private final List<Trap> traps = new CopyOnWriteArrayList<>();

    /** A visit under way. */
    static final class Session {
        final Instant began;
        final Trap trap;
        final List<Item> catalogue;
        final Set<Item> served = ConcurrentHashMap.newKeySet();
        final AtomicInteger refusals = new AtomicInteger();
        volatile boolean complete;

        Session(Instant began, Trap trap, List<Item> catalogue) {
            this.began = began;
            this.trap = trap;
            this.catalogue = catalogue;
        }
    }

    ChangingShop(String id, SimulatedShop shop, Shelves shelves) {
        this.id = id;
        this.shelves = shelves;
        this.shop = shop.intercept(request -> meet(request, sessionOf(request)));
    }

    /** Notes what the request is about to be served, or gives the answer that takes its place. */
    abstract Optional<Response> meet(Request request, Session session);

    abstract String platform();

    abstract String offerId(Item item);

    public String id() {
        return id;
    }

    public String configuration(String... keys) {
        return Operator.shop(
                id,
                shop,
                Stream.concat(Stream.of("platform: " + platform()), Stream.of(keys))
                        .toArray(String[]::new));
    }

    Trap lay(Mischief mischief) {
        var trap = new Trap(mischief);
        traps.add(trap);
        return trap;
    }

    synchronized List<Visit> visits() {
        return sessions.stream().map(this::account).toList();
    }

    private synchronized Session sessionOf(Request request) {
        if (sessions.isEmpty() || request.path().equals("/robots.txt")) {
            Trap trap = traps.stream().filter(Trap::isSet).findFirst().orElse(Trap.NONE);
            List<Item> catalogue = trap.mischief().shown(shelves.next());
            shop.stock(catalogue);
            sessions.add(new Session(request.time(), trap, catalogue));
        }
        return sessions.get(sessions.size() - 1);
    }

    private Visit account(Session session) {
        List<Visit.Served> offers = session.served.stream().map(this::offer).toList();
        return new Visit(
                id,
                session.began,
                offers,
                session.complete,
                session.trap.mischief().isBad());
    }

    private Visit.Served offer(Item item) {
        Item.Variant only = item.variants().get(0);
        var terms = new Terms(only.price(), only.listPrice(), "USD", only.inStock() ? "in_stock" : "out_of_stock");
        return new Visit.Served(offerId(item), item.name(), terms);
    }

    @Override
    public void close() {
        traps.forEach(Trap::close);
        shop.close();
    }
}
