package io.pricemill.matcher.matching;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An amount in a base unit, so that 0.05 l and 50ml are equal. Ounces stay ounces: they are rounded on labels. */
record Size(BigDecimal amount, String unit) {
    private record Unit(String spellings, String base, String factor) {}

    private static final List<Unit> UNITS = List.of(
            new Unit("ml|millilit(?:er|re)s?|밀리리터", "ml", "1"),
            new Unit("cl", "ml", "10"),
            new Unit("l|ltr|lit(?:er|re)s?|리터", "ml", "1000"),
            new Unit("mg", "g", "0.001"),
            new Unit("g|gr|grams?|그램", "g", "1"),
            new Unit("kg|kilograms?|킬로그램", "g", "1000"),
            new Unit("(?:fl\\.? ?)?oz|ounces?", "oz", "1"),
            new Unit("lbs?", "oz", "16"));

    // Not the tail of a model code, a longer number or a fraction.
    private static final String START = "(?<![a-z\\d])(?<!\\d[.,/])";
    private static final String NUMBER =
            "(?:(?<grouped>[1-9]\\d{0,2}(?:,\\d{3})+)|(?<plain>\\d+(?:[.,]\\d+)?|(?<!\\S)\\.\\d+))";

    /** Finds sizes in folded text; the unit with index {@code n} is the group {@code un}. */
    static final Pattern PATTERN = Pattern.compile(START + NUMBER + "[ -]?"
            + IntStream.range(0, UNITS.size())
                    .mapToObj(index -> "(?<u" + index + ">" + UNITS.get(index).spellings() + ")")
                    .collect(joining("|", "(?:", ")"))
            + "(?![a-z\\d])");

    static List<Size> allIn(String folded) {
        List<Size> sizes = new ArrayList<>();
        Matcher found = PATTERN.matcher(folded);
        while (found.find()) {
            String grouped = found.group("grouped");
            var number = new BigDecimal(
                    grouped != null
                            ? grouped.replace(",", "")
                            : found.group("plain").replace(',', '.'));
            for (int index = 0; index < UNITS.size(); index++) {
                if (found.group("u" + index) != null) {
                    Unit unit = UNITS.get(index);
                    sizes.add(new Size(
                            number.multiply(new BigDecimal(unit.factor())).stripTrailingZeros(), unit.base()));
                }
            }
        }
        return sizes;
    }

    /** As in {@code 50 ml}. */
    String label() {
        return amount.toPlainString() + " " + unit;
    }

    static String unitOf(String label) {
        return label.substring(label.indexOf(' ') + 1);
    }
}
