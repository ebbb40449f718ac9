package io.pricemill.acceptance.faults.market;

import io.pricemill.acceptance.faults.checking.Visit;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The shops of a trial. */
public final class Market implements AutoCloseable {
    private final List<ListingShop> mischievous;
    private final ListingShop patient;
    private final SitemapShop sitemap;

    public Market(long seed) {
        var seeds = new Random(seed);
        mischievous = Stream.of("alder", "birch", "cedar")
                .map(id -> new ListingShop(id, seeds.nextLong()))
                .toList();
        patient = new ListingShop("elm", seeds.nextLong());
        sitemap = new SitemapShop("fir", seeds.nextLong());
    }

    /** One whose stalled answers the collector soon gives up on. */
    public ListingShop anyShop(Random random) {
        return mischievous.get(random.nextInt(mischievous.size()));
    }

    /** The one whose answers the collector waits for. */
    public ListingShop patientShop() {
        return patient;
    }

    public List<String> ids() {
        return all().map(ChangingShop::id).toList();
    }

    public String[] configuration() {
        Stream<String> others =
                Stream.of(patient.configuration("delay: 200ms", "timeout: 5m"), sitemap.configuration("delay: 80ms"));
        return Stream.concat(
                        mischievous.stream().map(shop -> shop.configuration("delay: 200ms", "timeout: 10s")), others)
                .toArray(String[]::new);
    }

    public List<Visit> visits() {
        return all().flatMap(shop -> shop.visits().stream()).toList();
    }

    private Stream<ChangingShop> all() {
        return Stream.concat(mischievous.stream(), Stream.of(patient, sitemap));
    }

    @Override
    public void close() {
        all().forEach(ChangingShop::close);
    }
}
