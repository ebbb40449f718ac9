package io.pricemill.standalone.offerfile;

import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.reading.ShopText;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a heading says of its whole column, as in {@code Price (EUR)} and {@code Date (UTC)}. */
final class HeadingNotes {
    private static final Pattern NOTE = Pattern.compile("\\(([^()]+)\\)");
    private static final Pattern MINOR_UNITS = Pattern.compile("(?i)\\b(?:cents?|pence)\\b");
    private static final Pattern ZONE_ABBREVIATION = Pattern.compile("[A-Z]{1,3}T");

    private HeadingNotes() {}

    /** Throws {@link Refusal} if the prices are in cents. */
    static Optional<String> currency(String heading, HistoryDialect dialect) {
        Optional<String> note = noteOf(heading);
        if (note.filter(MINOR_UNITS.asPredicate()).isPresent()) {
            throw new Refusal("the column %s is not in major units. Write prices such as 12.50, and rename it price"
                    .formatted(ShopText.quote(heading)));
        }
        return note.flatMap(words -> PriceText.currency(words, dialect.currency()));
    }

    /** Throws {@link Refusal} for an abbreviation such as CST, which is a different zone in each country. */
    static Optional<ZoneId> zone(String heading) {
        String note = noteOf(heading).orElse("");
        try {
            return Optional.of(ZoneId.of(note.contains("/") ? note : note.toUpperCase(Locale.ROOT)));
        } catch (DateTimeException noZone) {
            if (ZONE_ABBREVIATION.matcher(note).matches()) {
                throw new Refusal("the column %s abbreviates its zone. Write one such as Asia/Seoul or UTC+9 there"
                        .formatted(ShopText.quote(heading)));
            }
            return Optional.empty();
        }
    }

    private static Optional<String> noteOf(String heading) {
        Matcher note = NOTE.matcher(heading);
        return note.find() ? Optional.of(note.group(1).strip()) : Optional.empty();
    }
}
