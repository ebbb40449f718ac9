package io.pricemill.simulator.workload;

import io.pricemill.simulator.shops.Slugs;
import java.math.BigDecimal;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One line in one shop. Nothing is stored: all that it says follows from the two. */
public record Listing(Shop shop, int lineNumber) {
    private static final int ROUNDS_BETWEEN_CHANGES = 50;
    private static final long IDS_A_SHOP = 100_000_000;
    private static final long IDS_A_LISTING = 10;
    private static final double IN_STOCK = 0.93;

    private enum Aspect {
        TITLE,
        TEXT,
        TERMS,
        PRICE
    }

    /** Each round changes the prices of another 2% of a shop's listings. Round 0 is the start. */
    public boolean changesIn(int round) {
        return round > 0 && changesUntil(round) != changesUntil(round - 1);
    }

    /** A Shopify listing has both sizes of its line, and the others have one. */
    public List<Offer> offers(int round) {
        Line line = line();
        if (shop.platform() != Platform.SHOPIFY) {
            return List.of(offer(id(), line, onlySize(), round));
        }
        return IntStream.range(0, line.sizes().size())
                .mapToObj(size -> offer(id() + 1 + size, line, size, round))
                .toList();
    }

    int changesUntil(int round) {
        return (round + (lineNumber + shop.place()) % ROUNDS_BETWEEN_CHANGES) / ROUNDS_BETWEEN_CHANGES;
    }

    long id() {
        return (shop.place() + 1) * IDS_A_SHOP + lineNumber * IDS_A_LISTING;
    }

    Line line() {
        return Line.numbered(lineNumber);
    }

    String brand() {
        return spelling().brand(line());
    }

    String title() {
        Line line = line();
        String title = spelling().title(line, chance(Aspect.TITLE, 0));
        return shop.platform() == Platform.SHOPIFY
                ? title
                : title + " " + spelling().size(line, onlySize());
    }

    String slug() {
        return Slugs.of(line().name()) + "-" + lineNumber;
    }

    /** For descriptions, tags and the like, which are the same in every round. */
    SplittableRandom textChance() {
        return chance(Aspect.TEXT, 0);
    }

    private Offer offer(long id, Line line, int size, int round) {
        SplittableRandom terms = chance(Aspect.TERMS, size);
        double usualCents = line.cents() * (1 + 0.6 * size) * terms.nextDouble(0.9, 1.15);
        BigDecimal price = BigDecimal.valueOf(Math.round(usualCents * priceFactor(round)), 2);
        boolean inStock = terms.nextDouble() < IN_STOCK;
        return new Offer(id, line.product(size), spelling().size(line, size), line.barcode(size), price, inStock);
    }

    /** Cuts and rises take turns, so no change leaves a price as it was. */
    private double priceFactor(int round) {
        int changes = changesUntil(round);
        SplittableRandom random = chance(Aspect.PRICE, changes);
        return (changes + lineNumber / ROUNDS_BETWEEN_CHANGES) % 2 == 0
                ? random.nextDouble(1.0, 1.05)
                : random.nextDouble(0.8, 0.97);
    }

    private int onlySize() {
        return lineNumber / 2 % 2;
    }

    private Spelling spelling() {
        return new Spelling(shop.place());
    }

    private SplittableRandom chance(Aspect aspect, int turn) {
        return new SplittableRandom((id() << 24) + turn + aspect.name().hashCode());
    }
}
