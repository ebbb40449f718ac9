package io.pricemill.matching.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that shops sell: a line with a value on each of its axes. */
record Product(int number, Line line, List<Term> traits, double dollars) {
    private static final int MOST_TWINS = 8;

    private record Variant(List<Term> traits, double dollars) {
        Variant with(Term trait, double priceFactor) {
            return new Variant(Stream.concat(traits.stream(), Stream.of(trait)).toList(), dollars * priceFactor);
        }
    }

    /** A line's near twins, numbered from {@code firstNumber}. */
    static List<Product> twins(Line line, int firstNumber, Random random) {
        List<Variant> variants = new ArrayList<>(List.of(new Variant(List.of(), line.dollars())));
        for (Axis axis : line.goods().axes()) {
            List<Term> values = axis.draw(random);
            if (!values.isEmpty()) {
                variants = crossed(variants, values, axis.priceStep());
            }
        }
        Collections.shuffle(variants, random);
        int count = Math.min(variants.size(), 1 + random.nextInt(MOST_TWINS));
        List<Product> twins = new ArrayList<>();
        for (Variant variant : variants.subList(0, count)) {
            twins.add(new Product(firstNumber + twins.size(), line, variant.traits(), variant.dollars()));
        }
        return twins;
    }

    private static List<Variant> crossed(List<Variant> variants, List<Term> values, double priceStep) {
        List<Variant> crossed = new ArrayList<>();
        for (Variant variant : variants) {
            for (int step = 0; step < values.size(); step++) {
                crossed.add(variant.with(values.get(step), Math.pow(priceStep, step)));
            }
        }
        return crossed;
    }

    /** An EAN-13. Twins have neighbouring codes, as a maker gives them out. */
    String barcode() {
        String digits = Long.toString(400_000_000_000L + 7L * number);
        int sum = 0;
        for (int at = 0; at < digits.length(); at++) {
            sum += Character.digit(digits.charAt(at), 10) * (at % 2 == 0 ? 1 : 3);
        }
        return digits + Math.floorMod(-sum, 10);
    }

    /** The model code, and a few letters for each trait: {@code WH-1000X/25BBLK}. */
    @Nullable
    String partNumber(String joint) {
        if (line.model() == null) {
            return null;
        }
        var ending = new StringBuilder();
        for (Term trait : traits) {
            String letters = trait.usual().toUpperCase(Locale.ROOT);
            ending.append(letters, 0, 2).append(letters.charAt(letters.length() - 1));
        }
        String model = line.model().written(joint);
        return ending.isEmpty() ? model : model + (joint.isEmpty() ? "" : "/") + ending;
    }
}
