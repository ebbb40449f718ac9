package io.pricemill.simulator.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A made-up perfume, as its maker sells it.
 *
 * @param number from 0, unique in the market
 * @param sizes in millilitres
 * @param dollarsFor50ml the recommended price
 */
record Perfume(int number, String brand, String name, List<Integer> sizes, int dollarsFor50ml) {
    private static final List<String> BRANDS = List.of(
            "Maison Orvelle",
            "Quillon & Fern",
            "Atelier Névrin",
            "Halvesund",
            "Osmery",
            "Casa Verdanza",
            "Tarnwick",
            "Ilvane",
            "Marrowby",
            "Sorelith");
    private static final List<String> MOODS = List.of(
            "Wild",
            "Midnight",
            "Salted",
            "Smoked",
            "Winter",
            "Golden",
            "Bitter",
            "Velvet",
            "Coastal",
            "Quiet",
            "Green",
            "Paper",
            "Northern");
    private static final List<String> NOTES = List.of(
            "Fig",
            "Vetiver",
            "Neroli",
            "Amber",
            "Cedar",
            "Iris",
            "Bergamot",
            "Oud",
            "Jasmine",
            "Tea",
            "Rose",
            "Juniper",
            "Tonka",
            "Moss",
            "Saffron",
            "Quince",
            "Myrrh");
    private static final List<String> STRENGTHS = List.of("Eau de Parfum", "Eau de Parfum", "Eau de Toilette");
    private static final List<List<Integer>> SIZE_RANGES =
            List.of(List.of(50, 100), List.of(30, 50, 100), List.of(30, 75), List.of(10, 50, 100));
    private static final int COUNT = 150;
    private static final int LATE_LAUNCHES = 3;

    /** The counts of moods and notes are coprime, so no name comes twice. */
    static List<Perfume> all() {
        List<Perfume> perfumes = new ArrayList<>();
        for (int number = 0; number < COUNT; number++) {
            int brand = number % BRANDS.size();
            var dice = new Dice("perfume " + number);
            String name = String.join(
                    " ", MOODS.get(number % MOODS.size()), NOTES.get(number % NOTES.size()), dice.pick(STRENGTHS));
            int dollars = 55 + 12 * brand + dice.between(0, 30);
            perfumes.add(new Perfume(number, BRANDS.get(brand), name, dice.pick(SIZE_RANGES), dollars));
        }
        return perfumes;
    }

    /** A few come out in the last week. */
    int launchDay() {
        return number < LATE_LAUNCHES ? DemoMarket.LAST_DAY - 6 : 0;
    }

    /** A larger bottle costs less for each millilitre. */
    double recommendedDollars(int size) {
        return dollarsFor50ml * StrictMath.pow(size / 50.0, 0.65);
    }

    /** An EAN-13 under the prefix 952, which GS1 keeps for examples. */
    String barcode(int size) {
        String digits = String.format(Locale.ROOT, "952%06d%03d", number, size);
        int sum = 0;
        for (int place = 0; place < digits.length(); place++) {
            sum += Character.digit(digits.charAt(place), 10) * (place % 2 == 0 ? 1 : 3);
        }
        return digits + Math.floorMod(-sum, 10);
    }
}
