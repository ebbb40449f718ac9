package io.pricemill.kit.settings;

import io.pricemill.model.money.FixedRate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an exchange rate as an equation, the one form that leaves no doubt about its direction. */
final class WrittenRates {
    static final String CURE = "Write both currencies' codes, like 1 EUR = 1.08 USD or 1 EUR = 1.08 USD on 2026-07-24.";

    private static final int LONGEST_RATE = 100;
    private static final String NUMBER = "[\\d.,]*\\d";
    private static final Pattern EQUATION = Pattern.compile(
            "(?<left>[^=]+)=(?<right>[^=]+?)(?:,? (?:on |as of )?\\(?(?<date>\\d+[-/.] ?\\d+[-/.] ?\\d+)\\.?\\)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern AMOUNT =
            Pattern.compile("(?<before>" + NUMBER + ")? ?(?<code>[A-Za-z]{3}) ?(?<after>" + NUMBER + ")?");
    private static final Pattern DATE = Pattern.compile("(\\d{4})[-/.] ?(\\d{1,2})[-/.] ?(\\d{1,2})\\.?");
    private static final Pattern DECIMAL_POINT = Pattern.compile("\\d*\\.?\\d+");
    private static final Pattern THOUSANDS_OR_DECIMALS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Pattern COMMA_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(\\d+|[1-9]\\d{0,2}(\\.\\d{3})+),\\d+");

    private record Side(BigDecimal amount, String currency) {}

    private WrittenRates() {}

    static FixedRate rate(String text, @Nullable LocalDate usualDate) {
        // Pasted rates come with no-break spaces and full-width signs.
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("\\s+", " ");
        Matcher equation = EQUATION.matcher(plain);
        if (plain.length() > LONGEST_RATE || !equation.matches()) {
            throw notARate();
        }
        Side left = side(equation.group("left"));
        Side right = side(equation.group("right"));
        if (!hasNumber(equation.group("left") + equation.group("right"))) {
            throw notARate();
        }
        if (left.currency().equals(right.currency())) {
            throw new BadValue("has " + left.currency() + " on both sides. " + CURE);
        }
        String date = equation.group("date");
        BigDecimal worth = right.amount().divide(left.amount(), MathContext.DECIMAL128);
        return new FixedRate(left.currency(), right.currency(), worth, date == null ? usualDate : date(date));
    }

    static LocalDate date(String text) {
        Matcher parts = DATE.matcher(text);
        if (!parts.matches()) {
            throw notADate();
        }
        try {
            return LocalDate.of(
                    Integer.parseInt(parts.group(1)),
                    Integer.parseInt(parts.group(2)),
                    Integer.parseInt(parts.group(3)));
        } catch (DateTimeException e) {
            throw notADate();
        }
    }

    private static boolean hasNumber(String text) {
        return text.chars().anyMatch(Character::isDigit);
    }

    private static Side side(String text) {
        Matcher parts = AMOUNT.matcher(text.strip());
        if (!parts.matches() || (parts.group("before") != null && parts.group("after") != null)) {
            throw notARate();
        }
        String number = parts.group("before") != null ? parts.group("before") : parts.group("after");
        BigDecimal amount = number == null ? BigDecimal.ONE : number(number);
        if (amount.signum() == 0) {
            throw new BadValue("has an amount of zero. " + CURE);
        }
        return new Side(amount, currency(parts.group("code")));
    }

    private static String currency(String code) {
        try {
            return Codes.currency(code);
        } catch (BadValue unknown) {
            throw new BadValue("names " + code + ", which " + unknown.getMessage());
        }
    }

    private static BigDecimal number(String text) {
        if (THOUSANDS_OR_DECIMALS.matcher(text).matches()) {
            throw new BadValue("has a comma that can be read in two ways. Write %s or %s."
                    .formatted(text.replace(",", ""), text.replace(',', '.')));
        }
        if (DECIMAL_POINT.matcher(text).matches()
                || COMMA_THOUSANDS.matcher(text).matches()) {
            return new BigDecimal(text.replace(",", ""));
        }
        if (DECIMAL_COMMA.matcher(text).matches()) {
            return new BigDecimal(text.replace(".", "").replace(',', '.'));
        }
        throw new BadValue("has a number that cannot be read. Write digits and a decimal point, like 1380.50.");
    }

    private static BadValue notARate() {
        return new BadValue("does not say how much of one currency is worth how much of another. " + CURE);
    }

    private static BadValue notADate() {
        return new BadValue("has no valid date. Write the year first, like 2026-07-24.");
    }
}
