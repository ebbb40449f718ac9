package io.pricemill.simulator.workload;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** How one shop writes brands, titles and sizes. No two neighbours write alike. */
record Spelling(int shop) {
    private static final double WITH_SALES_TALK = 0.08;
    private static final double WITH_ACCENTS = 0.05;
    private static final List<String> SALES_TALK = List.of(" - New", " (Free Shipping)", " | Bestseller", " Original");

    String brand(Line line) {
        return switch (shop % 3) {
            case 0 -> line.brand();
            case 1 -> line.brand().toUpperCase(Locale.ROOT);
            default -> line.brand().replace("&", "and");
        };
    }

    String title(Line line, SplittableRandom random) {
        String goods = shop % 2 == 0 ? line.goods().name() : line.goods().otherName();
        String name = random.nextDouble() < WITH_ACCENTS ? line.name().replace('e', 'é') : line.name();
        String title = switch (shop % 5) {
            case 0 -> brand(line) + " " + name + " " + goods;
            case 1 -> name + " " + goods;
            case 2 -> name + " " + goods + " by " + brand(line);
            case 3 -> brand(line) + " - " + name + " - " + goods;
            default -> brand(line) + " " + goods + " " + name;
        };
        return random.nextDouble() < WITH_SALES_TALK ? title + Words.pick(SALES_TALK, random) : title;
    }

    String size(Line line, int size) {
        String unit = line.goods().unit();
        return line.sizes().get(size) + (shop % 4 < 2 ? unit : " " + unit);
    }
}
