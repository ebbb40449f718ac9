package io.pricemill.matcher.rates;

import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesChanged;
import io.pricemill.model.events.RatesEvent.RatesFetched;
import io.pricemill.model.events.RatesEvent.RatesKept;
import io.pricemill.model.money.EuroRates;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether a fetched file replaces the stored rates. */
final class RateGate {
    /** Older rates are no yardstick, so a real upheaval is not refused for good. */
    private static final int YARDSTICK_DAYS = 30;

    private static final BigDecimal GREATEST_MOVE = BigDecimal.valueOf(2);

    private RateGate() {}

    static RatesEvent judge(RatesFetched fetched, @Nullable EuroRates stored) {
        EuroRates rates;
        try {
            rates = EcbFile.read(fetched.file());
        } catch (DamagedFile damage) {
            return refusal(fetched, damage.getMessage());
        }
        Optional<String> objection = objection(rates, stored, LocalDate.ofInstant(fetched.at(), ZoneOffset.UTC));
        if (objection.isPresent()) {
            return refusal(fetched, objection.get());
        }
        return rates.equals(stored)
                ? new RatesKept(fetched.request(), null)
                : new RatesChanged(fetched.request(), rates);
    }

    private static RatesKept refusal(RatesFetched fetched, @Nullable String phrase) {
        return new RatesKept(fetched.request(), "the file " + phrase);
    }

    private static Optional<String> objection(EuroRates rates, @Nullable EuroRates stored, LocalDate today) {
        // Once stored, it would make every true file look old.
        if (rates.day().isAfter(today.plusDays(1))) {
            return Optional.of("is dated %s, which is in the future by this machine's clock".formatted(rates.day()));
        }
        if (stored == null || rates.day().isAfter(stored.day().plusDays(YARDSTICK_DAYS))) {
            return Optional.empty();
        }
        if (rates.day().isBefore(stored.day())) {
            return Optional.of("is dated %s, before the stored rates".formatted(rates.day()));
        }
        if (rates.perEuro().size() * 2 < stored.perEuro().size()) {
            return Optional.of("lists %d currencies, where the last had %d"
                    .formatted(rates.perEuro().size(), stored.perEuro().size()));
        }
        return rates.perEuro().entrySet().stream()
                .flatMap(rate ->
                        stored.of(rate.getKey()).flatMap(old -> leap(rate.getKey(), old, rate.getValue())).stream())
                .findFirst();
    }

    private static Optional<String> leap(String currency, BigDecimal old, BigDecimal fresh) {
        boolean tooFar = old.max(fresh).compareTo(old.min(fresh).multiply(GREATEST_MOVE)) > 0;
        return tooFar ? Optional.of("moves %s from %s to %s a euro".formatted(currency, old, fresh)) : Optional.empty();
    }
}
