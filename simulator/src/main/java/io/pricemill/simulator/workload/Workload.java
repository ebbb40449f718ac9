package io.pricemill.simulator.workload;

import static java.util.stream.Collectors.joining;

import io.pricemill.simulator.http.Binding;
import java.time.Duration;
import java.util.List;

/** Shops that are being served, at first as in round 0. Their pages are on the heap: about 490 MB at scale 1. */
public final class Workload implements AutoCloseable {
    private final List<ServedShop> shops;

    public Workload(List<Shop> shops, Binding first) {
        this.shops = shops.parallelStream()
                .map(shop -> new ServedShop(shop, first.plus(shop.place())))
                .toList();
    }

    public List<ServedShop> shops() {
        return shops;
    }

    /** Goes to any round, and returns when its pages are rendered. */
    public void show(int round) {
        shops.parallelStream().forEach(shop -> shop.show(round));
    }

    /** The size of all lists and product pages. */
    public long bytes() {
        return shops.stream().mapToLong(ServedShop::bytes).sum();
    }

    /** A {@code pricemill.yml} for these shops, which asks nothing of any other host. */
    public static String configuration(List<ServedShop> shops, Duration delay) {
        String entries = shops.stream()
                .map(served ->
                        "  - { id: %s, url: \"%s\" }".formatted(served.shop().id(), served.url()))
                .collect(joining("\n"));
        return """
                contact: mailto:ops@example.com
                rates: { ecb: off }
                crawl: { delay: %sms, max-requests: 100000 }
                shops:
                %s
                """.formatted(delay.toMillis(), entries);
    }

    @Override
    public void close() {
        shops.forEach(ServedShop::close);
    }
}
