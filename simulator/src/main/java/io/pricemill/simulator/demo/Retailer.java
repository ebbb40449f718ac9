package io.pricemill.simulator.demo;

import io.pricemill.simulator.ecb.FakeEcb;
import io.pricemill.simulator.shops.Item;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The demo's shops: what each one sells on a given day, at what price and under what title. */
enum Retailer {
    /** Title {@code Acme Fig}, variant {@code 50ml}. */
    ALDER("alder", 85, 0),
    /** Title {@code Fig}, variant {@code 50 ml}, and the brand only in its own field. */
    BIRCH("birch", 75, 5),
    /** Title {@code Acme Fig}, variation {@code 50 ML}, and prices in euros. */
    CEDAR("cedar", 60, 1),
    /** A page for each size, titled {@code Acme Fig – 50 ml}, and now and then only {@code Acme Fig}. */
    DAMSON("damson", 6, 50);

    private static final List<Perfume> PERFUMES = Perfume.all();
    private static final int TURNOVER_ONE_IN = 25;
    private static final int VAGUE_SIZE = 70;
    private static final double DOLLARS_A_EURO = Double.parseDouble(FakeEcb.RATES.get("USD"));

    private final String id;
    private final int rangePercent;
    private final int centsUnderADollar;

    Retailer(String id, int rangePercent, int centsUnderADollar) {
        this.id = id;
        this.rangePercent = rangePercent;
        this.centsUnderADollar = centsUnderADollar;
    }

    String id() {
        return id;
    }

    List<Item> catalogue(int day) {
        List<Perfume> range = PERFUMES.stream()
                .filter(perfume -> dice("range", perfume).chance(rangePercent))
                .toList();
        List<Item> items = new ArrayList<>();
        for (int place = 0; place < range.size(); place++) {
            if (isListed(range.get(place), place, day)) {
                items(range.get(place), day).forEach(items::add);
            }
        }
        return items;
    }

    /** Arrivals and departures go by place in the range, so that bad luck cannot empty a small shop. */
    private boolean isListed(Perfume perfume, int place, int day) {
        int turningDay = dice("turnover", perfume).between(1, DemoMarket.LAST_DAY);
        if (day < perfume.launchDay()) {
            return false;
        }
        return switch (place % TURNOVER_ONE_IN) {
            case 5 -> day >= turningDay;
            case 20 -> day < turningDay;
            default -> true;
        };
    }

    private Stream<Item> items(Perfume perfume, int day) {
        String fullName = perfume.brand() + " " + perfume.name();
        return switch (this) {
            case ALDER -> Stream.of(withSizes(perfume, fullName, "ml", day));
            case BIRCH -> Stream.of(withSizes(perfume, perfume.name(), " ml", day));
            case CEDAR -> Stream.of(withSizes(perfume, fullName, " ML", day));
            case DAMSON ->
                perfume.sizes().stream().map(size -> {
                    Item.Variant only = variant(perfume, size, "", day);
                    String title = isVague(perfume, size) ? fullName : fullName + " – " + size + " ml";
                    return new Item(only.id(), perfume.brand(), title, List.of(only));
                });
        };
    }

    private Item withSizes(Perfume perfume, String title, String unit, int day) {
        List<Item.Variant> variants = perfume.sizes().stream()
                .map(size -> variant(perfume, size, size + unit, day))
                .toList();
        return new Item(itemId(perfume), perfume.brand(), title, variants);
    }

    private Item.Variant variant(Perfume perfume, int size, String label, int day) {
        int pricedSize = isVague(perfume, size) ? VAGUE_SIZE : size;
        double regular = perfume.recommendedDollars(pricedSize) * percentOfRecommended(perfume, day) / 100;
        Dice sale = dice("sale", perfume);
        boolean onSale = Spell.perhaps(45, sale).covers(day);
        double asked = onSale ? regular * sale.between(70, 88) / 100 : regular;
        boolean soldOut = Spell.perhaps(25, dice("stock of " + size, perfume)).covers(day);
        return new Item.Variant(
                itemId(perfume) * 1000 + size,
                label,
                priceTag(asked),
                onSale ? priceTag(regular) : null,
                !soldOut,
                isVague(perfume, size) ? null : perfume.barcode(size));
    }

    /** With no size, no barcode and a price between two sizes, so that the matcher has something to doubt. */
    private boolean isVague(Perfume perfume, int size) {
        return this == DAMSON && size == 50 && perfume.number() % 2 == 0;
    }

    /** Starts near the recommended price, and moves now and then. */
    private int percentOfRecommended(Perfume perfume, int day) {
        Dice dice = dice("price", perfume);
        int percent = dice.between(88, 106);
        for (int past = 0; past < day; past++) {
            if (dice.chance(5)) {
                percent += dice.between(-5, 5);
            }
        }
        return percent;
    }

    private BigDecimal priceTag(double dollars) {
        double amount = this == CEDAR ? dollars / DOLLARS_A_EURO : dollars;
        return BigDecimal.valueOf(Math.round(amount) * 100 - centsUnderADollar, 2);
    }

    private static long itemId(Perfume perfume) {
        return 4001L + perfume.number();
    }

    private Dice dice(String matter, Perfume perfume) {
        return new Dice(perfume.name() + " " + matter + " " + id);
    }
}
