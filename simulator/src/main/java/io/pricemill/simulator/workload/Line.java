package io.pricemill.simulator.workload;

import java.util.List;
import java.util.SplittableRandom;

/**
 * What a maker sells under one name. Each of its two sizes is a product.
 *
 * @param cents the usual price of the smaller size
 */
record Line(int number, String brand, String name, Goods goods, List<Integer> sizes, int cents) {
    private static final int LARGE_BRANDS = 150;
    private static final double OF_LARGE_BRANDS = 0.3;
    private static final int LINES_A_SMALL_BRAND = 40;
    private static final int SMALL_BRANDS_SIDE_BY_SIDE = 100;
    private static final double TWINS = 0.15;
    private static final long BRAND_WORDS_FROM = 1_000_000;
    private static final List<String> BRAND_ENDINGS = List.of("", "", "", "", " Paris", " Labs", " & Co", " Botanics");

    /** Some lines are the twin of the one before: the same brand, name and sizes, but other goods. */
    static Line numbered(int number) {
        boolean twin = number % 2 == 1 && new SplittableRandom(-number).nextDouble() < TWINS;
        int original = twin ? number - 1 : number;
        var random = new SplittableRandom(original);
        String brand = brand(original, random);
        var name = new StringBuilder(Words.name(random));
        for (int more = random.nextInt(1, 3); more > 0; more--) {
            name.append(' ').append(Words.name(random));
        }
        int kind = random.nextInt(Goods.ALL.size());
        Goods goods = Goods.ALL.get(twin ? kind ^ 1 : kind);
        int smaller = random.nextInt(goods.sizes().size() - 1);
        List<Integer> sizes = goods.sizes().subList(smaller, smaller + 2);
        return new Line(number, brand, name.toString(), goods, sizes, random.nextInt(800, 12_000));
    }

    private static String brand(int line, SplittableRandom random) {
        int firstSmall = LARGE_BRANDS + line / LINES_A_SMALL_BRAND;
        int brand = random.nextDouble() < OF_LARGE_BRANDS
                ? (int) (LARGE_BRANDS * random.nextDouble() * random.nextDouble())
                : firstSmall + random.nextInt(SMALL_BRANDS_SIDE_BY_SIDE);
        return Words.capital(Words.madeUp(BRAND_WORDS_FROM + brand)) + BRAND_ENDINGS.get(brand % BRAND_ENDINGS.size());
    }

    int product(int size) {
        return number * sizes.size() + size;
    }

    /** A GTIN-13 with its check digit. */
    String barcode(int size) {
        String digits = Long.toString(400_000_000_000L + product(size) * 7919L);
        int sum = 0;
        for (int at = 0; at < digits.length(); at++) {
            sum += Character.digit(digits.charAt(at), 10) * (at % 2 == 0 ? 1 : 3);
        }
        return digits + Math.floorMod(-sum, 10);
    }
}
