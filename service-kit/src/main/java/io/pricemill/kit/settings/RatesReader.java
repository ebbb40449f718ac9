package io.pricemill.kit.settings;

import io.pricemill.model.money.FixedRate;
import java.net.URI;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code rates} section. A fixed rate is {@code 1 EUR = 1.08 USD}, or {@code EUR: 1.08 USD}. */
final class RatesReader {
    private static final int MOST_RATES = 200;
    private static final Set<String> ON = Set.of("on", "true", "yes");
    private static final Set<String> OFF = Set.of("off", "false", "no", "none");

    private final List<FixedRate> rates = new ArrayList<>();
    private final Map<Set<String>, Place> placeOfPair = new HashMap<>();

    private RatesReader() {}

    static RateSettings read(Field field) {
        Section section = field.section(List.of("ecb", "fixed", "date"));
        Optional<URI> ecb = section.get("ecb").as(RatesReader::source).orElse(Optional.of(RateSettings.ECB));
        LocalDate date = section.get("date").as(WrittenRates::date).orElse(null);
        return new RateSettings(ecb.orElse(null), new RatesReader().fixed(section.get("fixed"), date));
    }

    private static Optional<URI> source(String text) {
        String word = Spelling.fold(text);
        if (OFF.contains(word)) {
            return Optional.empty();
        }
        if (ON.contains(word)) {
            return Optional.of(RateSettings.ECB);
        }
        if (!word.contains("://")) {
            throw new BadValue("is neither off nor a web address. Write off, or an address that starts with https://.");
        }
        return Optional.of(Addresses.web(text));
    }

    private List<FixedRate> fixed(Field field, @Nullable LocalDate date) {
        for (Field item : field.items(MOST_RATES)) {
            if (!item.isSection()) {
                add(item, text -> WrittenRates.rate(text, date));
            }
            for (Entries.Entry entry : item.entries(MOST_RATES)) {

                add(
                        item.child(entry.label(), entry.value()),
                        text -> WrittenRates.rate(entry.name() + " = " + text, date));
            }
        }
        return List.copyOf(rates);
    }

    private void add(Field field, Function<String, FixedRate> parser) {
        if (!field.isPresent()) {
            field.report("this is empty. " + WrittenRates.CURE);
        }
        field.as(parser).ifPresent(rate -> {
            Place earlier = placeOfPair.putIfAbsent(Set.of(rate.from(), rate.to()), field.place());
            if (earlier != null) {
                field.report("line %d already gives a rate between %s and %s, which holds both ways. Keep only one."
                        .formatted(earlier.line(), rate.from(), rate.to()));
            }
            rates.add(rate);
        });
    }
}
