package io.pricemill.matching.benchmark;

import io.pricemill.matching.Item;
import io.pricemill.model.products.OfferName;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A made-up shop: what it stocks, what it charges, and which columns it fills. */
final class Shop {
    /** They stand in a ring, in this order. */
    static final List<String> NAMES = List.of("""
            alder birch cedar dogwood elm fir ginkgo hazel ivy juniper kapok larch maple nutmeg oak pine
            quince rowan spruce""".split("\\s+"));

    private static final int KOREAN_SHOPS = 3;
    private static final int WON_PER_DOLLAR = 1350;
    private static final List<Double> BARCODE_SHARES = List.of(0.0, 0.85, 0.0, 0.5, 0.35);

    private final int place;
    private final long seed;
    private final TitleStyle style;
    private final double priceLevel;
    private final double brandInTitle;
    private final boolean hasBrandColumn;
    private final double partNumbers;
    private final String partNumberJoint;
    private final List<Product> range = new ArrayList<>();

    Shop(int place, Random random) {
        this.place = place;
        seed = random.nextLong();
        style = new TitleStyle(random);
        priceLevel = 0.96 + 0.08 * random.nextDouble();
        hasBrandColumn = random.nextInt(3) > 0;
        brandInTitle = hasBrandColumn && random.nextInt(3) == 0 ? 0.1 : 1;
        partNumbers = random.nextInt(4) == 0 ? 0 : 0.85;
        partNumberJoint = random.nextInt(3) == 0 ? "" : "-";
    }

    static boolean isKorean(int place) {
        return place >= NAMES.size() - KOREAN_SHOPS;
    }

    void stock(Product product) {
        range.add(product);
    }

    /** The same offers at every call. They are shuffled, so that neither an id nor a row's place gives a match away. */
    Stream<MadeUpCatalogue.Labelled> offers() {
        var random = new Random(seed);
        List<Product> shelved = new ArrayList<>(range);
        Collections.shuffle(shelved, random);
        return IntStream.range(0, shelved.size()).mapToObj(row -> {
            Product product = shelved.get(row);
            var key = new OfferName(NAMES.get(place), Integer.toString(100_000 + row));
            return new MadeUpCatalogue.Labelled(item(key, product, random), product.number());
        });
    }

    private Item item(OfferName key, Product product, Random random) {
        double barcodes = BARCODE_SHARES.get(place % BARCODE_SHARES.size());
        return new Item(
                key,
                style.title(product, random.nextDouble() < brandInTitle, random),
                hasBrandColumn ? product.line().brand() : null,
                random.nextDouble() < partNumbers ? product.partNumber(partNumberJoint) : null,
                random.nextDouble() < barcodes ? product.barcode() : null,
                price(product.dollars() * priceLevel * (0.92 + 0.16 * random.nextDouble())),
                isKorean(place) ? "KRW" : "USD",
                null);
    }

    private BigDecimal price(double dollars) {
        if (isKorean(place)) {
            return BigDecimal.valueOf(Math.round(dollars * WON_PER_DOLLAR / 10) * 10);
        }
        int step = dollars < 20 ? 10 : 100;
        return BigDecimal.valueOf(Math.round(dollars * 100 / step) * step - 1, 2);
    }
}
