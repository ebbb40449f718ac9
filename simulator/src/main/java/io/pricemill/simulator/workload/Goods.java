package io.pricemill.simulator.workload;

import java.util.List;

/** A kind of thing that is sold in several sizes. */
record Goods(String name, String otherName, String unit, List<Integer> sizes) {
    private static final List<Integer> FLACONS = List.of(30, 50, 75, 100, 150);
    private static final List<Integer> BOTTLES = List.of(200, 250, 400, 500, 750);
    private static final List<Integer> BAGS = List.of(100, 125, 250, 500, 750);

    /** In pairs that are easily taken for each other. */
    static final List<Goods> ALL = List.of(
            new Goods("Eau de Parfum", "EDP", "ml", FLACONS),
            new Goods("Eau de Toilette", "EDT", "ml", FLACONS),
            new Goods("Day Cream", "Day Cream", "ml", FLACONS),
            new Goods("Night Cream", "Night Cream", "ml", FLACONS),
            new Goods("Face Serum", "Serum", "ml", FLACONS),
            new Goods("Face Oil", "Facial Oil", "ml", FLACONS),
            new Goods("Shampoo", "Shampoo", "ml", BOTTLES),
            new Goods("Conditioner", "Hair Conditioner", "ml", BOTTLES),
            new Goods("Body Lotion", "Body Lotion", "ml", BOTTLES),
            new Goods("Shower Gel", "Bath and Shower Gel", "ml", BOTTLES),
            new Goods("Ground Coffee", "Coffee, Ground", "g", BAGS),
            new Goods("Coffee Beans", "Whole Coffee Beans", "g", BAGS),
            new Goods("Green Tea", "Loose Green Tea", "g", BAGS),
            new Goods("Black Tea", "Loose Black Tea", "g", BAGS),
            new Goods("Scented Candle", "Candle", "g", BAGS),
            new Goods("Bath Salts", "Bath Salt", "g", BAGS));
}
