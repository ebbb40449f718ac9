package io.pricemill.kit.settings;

import io.pricemill.model.PlainText;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Target;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code watches} list. */
final class WatchesReader {
    private static final int MOST_WATCHES = 1_000;
    private static final int LONGEST_TEXT = 100;
    private static final List<String> KEYS =
            List.of("product", "brand", "search", "name", "target", "currency", "drop", "record-low", "restock");
    private static final Pattern PRODUCT =
            Pattern.compile("(?i:https?://\\S*(?:[?&]id=|/p/))?0*(?<id>\\d{1,18})/?([?&#]\\S*)?");
    // No comma, and no point that could group thousands: 80,000 and 80.000 differ from country to country.
    private static final Pattern TARGET = Pattern.compile(
            "(?![1-9]\\d{0,2}\\.\\d{3}(?!\\d))(?<amount>\\d{1,15}(\\.\\d{1,4})?)\\h*(?<currency>\\p{Alpha}{3})?");
    private static final Pattern PERCENT = Pattern.compile("(?<number>\\d{1,2}(\\.\\d)?)\\h*(?<sign>%)?");
    private static final Cures IN_THE_FILE = new Cures(
            "Write each watch like \"- {brand: Chanel, drop: 20%}\".",
            "Add \"target: 80\", \"drop: 20%\", \"record-low: true\" or \"restock: true\".");

    /** What to do about a watch that lacks a part, in the terms of the place where it was written. */
    record Cures(String forSubject, String forEvent) {}

    private WatchesReader() {}

    static List<PriceWatch> read(Field field) {
        return field.items(MOST_WATCHES).stream()
                .flatMap(item -> watch(item, IN_THE_FILE).stream())
                .toList();
    }

    static Optional<PriceWatch> watch(Field item, Cures cures) {
        Section watch = item.section(KEYS);
        List<PriceWatch.Subject> subjects = Stream.of(PriceWatch.Subject.values())
                .filter(subject -> watch.get(subject.code()).isPresent())
                .toList();
        if (subjects.size() != 1) {
            item.report("a watch needs exactly one of product, brand and search. " + cures.forSubject());
            return Optional.empty();
        }
        PriceWatch.Subject subject = subjects.get(0);
        Optional<String> text = watch.get(subject.code())
                .as(subject == PriceWatch.Subject.PRODUCT ? WatchesReader::productId : WatchesReader::words);
        Optional<String> name = watch.get("name").as(WatchesReader::words);
        Target target = target(watch).orElse(null);
        BigDecimal drop = watch.get("drop").as(WatchesReader::percent).orElse(null);
        boolean recordLow = watch.get("record-low").as(Spelling::yesOrNo).orElse(false);
        boolean restock = watch.get("restock").as(Spelling::yesOrNo).orElse(false);
        if (!watch.get("target").isPresent() && !watch.get("drop").isPresent() && !recordLow && !restock) {
            item.report("this watch would never alert. " + cures.forEvent());
        }
        return text.map(words -> new PriceWatch(
                name.orElse(subject.code() + " " + words), subject, words, target, drop, recordLow, restock));
    }

    private static Optional<Target> target(Section watch) {
        Optional<String> currency = watch.get("currency").as(Codes::currency);
        if (!watch.get("target").isPresent()) {
            watch.refuse(List.of("currency"), "this is the currency of a target. Add a target, or remove the key.");
        }
        return watch.get("target").as(text -> target(text, currency.orElse(null)));
    }

    private static Target target(String text, @Nullable String currency) {
        Matcher parts = TARGET.matcher(text);
        if (!parts.matches() || new BigDecimal(parts.group("amount")).signum() == 0) {
            throw new BadValue("is not a price above 0. Write it like 79.90, 80000 or 80 EUR, "
                    + "with no currency sign and nothing between thousands.");
        }
        String stated = parts.group("currency") == null ? currency : Codes.currency(parts.group("currency"));
        if (currency != null && !currency.equals(stated)) {
            throw new BadValue("is not in the watch's currency. Give the currency once.");
        }
        return new Target(new BigDecimal(parts.group("amount")), stated);
    }

    private static BigDecimal percent(String text) {
        Matcher parts = PERCENT.matcher(text);
        if (parts.matches()) {
            var percent = new BigDecimal(parts.group("number"));
            // A bare 0.2 could be meant as a share.
            boolean isClear = parts.group("sign") != null || percent.compareTo(BigDecimal.ONE) >= 0;
            if (isClear && percent.signum() > 0) {
                return percent;
            }
        }
        throw new BadValue("is not a percentage from 0.1% to 99.9%. Write it like 20%.");
    }

    private static String productId(String text) {
        Matcher product = PRODUCT.matcher(text);
        if (!product.matches()) {
            throw new BadValue("is not a product's id. Write the number that \"export products\" gives, "
                    + "or the address of its page on your site. To watch by name, use search.");
        }
        return product.group("id");
    }

    private static String words(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new BadValue("is longer than " + LONGEST_TEXT + " characters. Shorten it.");
        }
        if (text.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw new BadValue("has no letter or digit. Write a word or two.");
        }
        return PlainText.oneLine(text, LONGEST_TEXT);
    }
}
