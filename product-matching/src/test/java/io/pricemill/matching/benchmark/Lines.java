package io.pricemill.matching.benchmark;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Invents product lines. Some follow the one before, as "Night Intense" follows "Night", and X200 follows X100. */
final class Lines {
    private static final double SEQUELS = 0.25;
    private static final List<String> MODEL_SUFFIXES = List.of("", "", "", "X", "S", "BT", "i", "XM4");
    private static final List<Integer> MODEL_STEPS = List.of(1, 5, 10, 100);

    private final Random random;
    private final Names names;
    private final Set<String> taken = new HashSet<>();
    private Line last;

    Lines(int offers, Random random) {
        this.random = random;
        this.names = new Names(offers, random);
        this.last = original();
    }

    Line next() {
        Line line;
        do {
            line = random.nextDouble() < SEQUELS ? sequel(last) : original();
        } while (!taken.add(identity(line)));
        last = line;
        return line;
    }

    /** Leaves out what shops drop or reorder, so that what remains always tells two lines apart. */
    private static String identity(Line line) {
        if (line.model() != null) {
            return line.brand() + line.model().written("");
        }
        return line.brand() + line.name().stream().distinct().sorted().toList();
    }

    private Line original() {
        int home = random.nextInt(Shop.NAMES.size());
        Goods goods = pick(Shop.isKorean(home) ? Goods.KOREAN : Goods.WESTERN);
        String brand = names.brand(goods);
        List<String> name = Stream.generate(() -> names.word(goods))
                .limit(1 + random.nextInt(goods.hasModels() ? 2 : 3))
                .distinct()
                .toList();
        Line.Model model = goods.hasModels() ? model(brand) : null;
        double dollars = goods.dollars() * Math.exp(0.5 * random.nextGaussian());
        return new Line(goods, brand, name, model, pick(goods.types()), dollars, home);
    }

    private Line.Model model(String brand) {
        // A maker has only a few series, so its codes look alike.
        var letters = new Random(brand.hashCode() * 31L + random.nextInt(6));
        var series = new StringBuilder();
        letters.ints(2 + letters.nextInt(2), 'A', 'Z' + 1).forEach(series::appendCodePoint);
        int number = (10 + random.nextInt(990)) * (random.nextBoolean() ? 10 : 1);
        return new Line.Model(series.toString(), number, pick(MODEL_SUFFIXES));
    }

    private Line sequel(Line line) {
        List<String> name = new ArrayList<>(line.name());
        Line.Model model = line.model();
        if (model != null) {
            model = new Line.Model(model.series(), model.number() + pick(MODEL_STEPS), model.suffix());
        } else if (name.size() < 3 && random.nextBoolean()) {
            name.add(names.word(line.goods()));
        } else {
            name.set(name.size() - 1, names.word(line.goods()));
        }
        double dollars = line.dollars() * (0.9 + 0.35 * random.nextDouble());
        return new Line(line.goods(), line.brand(), List.copyOf(name), model, line.type(), dollars, line.home());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
