package io.pricemill.matching.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** One shop's way of writing titles. It drops only words that tell no two products apart. */
final class TitleStyle {
    private static final List<String> TAGS = List.of(
            "SALE", "[Free Shipping]", "NEW", "(Best Seller)", "Hot Deal!", "20% OFF", "Clearance", "*Limited Offer*");
    private static final List<String> KOREAN_TAGS = List.of("[무료배송]", "(정품)", "[특가]", "[당일발송]", "★행사★", "[공식]");
    private static final List<String> SEPARATORS = List.of(" ", " ", " ", ", ", " - ", " | ");
    private static final List<String> MODEL_JOINTS = List.of("-", "-", "", " ");
    private static final double TYPOS = 0.015;
    private static final double LAPSES = 0.1;

    private enum Order {
        USUAL,
        TYPE_LAST,
        TRAITS_REVERSED,
        BRAND_AFTER_NAME,
        TYPE_FIRST
    }

    private final long habits;
    private final Order order;
    private final String separator;
    private final String modelJoint;
    private final boolean shouts;
    private final boolean joinsKorean;
    private final double tagged;
    private final double praised;
    private final double typeless;

    TitleStyle(Random random) {
        habits = random.nextLong();
        order = pick(List.of(Order.values()), random);
        separator = pick(SEPARATORS, random);
        modelJoint = pick(MODEL_JOINTS, random);
        shouts = random.nextInt(8) == 0;
        joinsKorean = random.nextBoolean();
        tagged = 0.3 * random.nextDouble() * random.nextDouble();
        praised = 0.7 * random.nextDouble();
        typeless = 0.4 * random.nextDouble();
    }

    String title(Product product, boolean withBrand, Random random) {
        Line line = product.line();
        String brand = withBrand ? line.brand() : "";
        String name = name(line, random);
        String type = random.nextDouble() < typeless ? "" : spelling(line.type(), random);
        String traits = traits(product, random);
        String title = switch (order) {
            case USUAL, TRAITS_REVERSED -> joined(separator, joined(" ", brand, name, type), traits);
            case TYPE_LAST -> joined(" ", brand, name, traits, type);
            case BRAND_AFTER_NAME -> joined(separator, joined(" ", name, credit(brand, line), type), traits);
            case TYPE_FIRST -> joined(separator, joined(" ", type, brand, name), traits);
        };
        String whole = decorated(title, line.goods(), random);
        return shouts ? whole.toUpperCase(Locale.ROOT) : whole;
    }

    private static String credit(String brand, Line line) {
        return brand.isEmpty() || line.goods().isKorean() ? brand : "by " + brand;
    }

    private String name(Line line, Random random) {
        List<String> words = new ArrayList<>(line.name());
        if (random.nextDouble() < TYPOS) {
            int at = random.nextInt(words.size());
            words.set(at, mistyped(words.get(at), random));
        }
        if (line.model() != null) {
            // The code alone names a device, so its name is often cut short.
            if (random.nextDouble() < typeless) {
                words.remove(words.size() - 1);
            }
            words.add(line.model().written(modelJoint));
        }
        return String.join(line.goods().isKorean() && joinsKorean ? "" : " ", words);
    }

    private static String mistyped(String word, Random random) {
        if (word.length() < 5) {
            return word;
        }
        int at = 1 + random.nextInt(word.length() - 2);
        var letters = new StringBuilder(word).deleteCharAt(at);
        return (random.nextBoolean() ? letters : letters.insert(at + 1, word.charAt(at))).toString();
    }

    private String traits(Product product, Random random) {
        List<String> traits = new ArrayList<>();
        product.traits().forEach(trait -> traits.add(spelling(trait, random)));
        if (order == Order.TRAITS_REVERSED) {
            Collections.reverse(traits);
        }
        return joined(separator, traits.toArray(String[]::new));
    }

    /** A shop keeps to one spelling of each term, with lapses. */
    private String spelling(Term term, Random random) {
        Random chooser = random.nextDouble() < LAPSES ? random : new Random(habits * term.hashCode());
        return pick(term.spellings(), chooser);
    }

    private String decorated(String title, Goods goods, Random random) {
        String praise = random.nextDouble() < praised ? spelling(pick(goods.praise(), random), random) : "";
        String tag = random.nextDouble() < tagged ? pick(goods.isKorean() ? KOREAN_TAGS : TAGS, random) : "";
        String text = joined(separator, title, praise);
        return random.nextBoolean() ? joined(" ", tag, text) : joined(" ", text, tag);
    }

    private static String joined(String separator, String... parts) {
        List<String> stated = new ArrayList<>(List.of(parts));
        stated.removeIf(String::isEmpty);
        return String.join(separator, stated);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
