package io.pricemill.simulator.workload;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** A shop that sells {@code size} lines with consecutive numbers. */
public record Shop(int place, Platform platform, int firstLine, int size) {

    /** The workload. At scale 1 it has 140,000 listings; neighbours share half of the smaller one's range. */
    public static List<Shop> nineteen(double scale) {
        List<Platform> platforms = new ArrayList<>(Collections.nCopies(12, Platform.SHOPIFY));
        platforms.addAll(Collections.nCopies(5, Platform.WOOCOMMERCE));
        platforms.addAll(Collections.nCopies(2, Platform.SITEMAP));
        List<Shop> shops = new ArrayList<>();
        int end = 0;
        for (Platform platform : platforms) {
            int size = (int) Math.round(scale * (platform == Platform.SITEMAP ? 2000 : 8000));
            int first = Math.max(0, end - size / 2);
            shops.add(new Shop(shops.size(), platform, first, size));
            end = first + size;
        }
        return List.copyOf(shops);
    }

    public String id() {
        return String.format(Locale.ROOT, "%s-%02d", platform.name().toLowerCase(Locale.ROOT), place + 1);
    }

    /** In the shop's own order, which scatters shared and changing listings over its pages. */
    public List<Listing> listings() {
        List<Listing> listings = IntStream.range(firstLine, firstLine + size)
                .mapToObj(line -> new Listing(this, line))
                .collect(toCollection(ArrayList::new));
        Collections.shuffle(listings, new Random(place));
        return listings;
    }
}
