package io.pricemill.kit.catalogue;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.settings.CurrencySettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.money.Currencies;
import io.pricemill.model.money.EuroRates;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads what the matcher knows of currencies and their rates. */
public final class RateViews {
    private final JdbcClient jdbc;

    /**
     * The newest attempt to get the ECB's file.
     *
     * @param request 0 before the first
     * @param problem null if it brought a sound file
     */
    public record Attempt(long request, @Nullable String problem) {}

    private record Quote(LocalDate day, String currency, BigDecimal perEuro) {}

    public RateViews(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Those of the shops that are configured now. */
    public Currencies currencies(Settings settings) {
        return currencies(new CurrencySettings(settings.site().currency(), settings.rates()), settings.shopIds());
    }

    public Currencies currencies(CurrencySettings settings, List<String> shops) {
        Map<String, Long> offers = jdbc
                .sql("""
                select currency, count(*) from matcher.catalogue_offers
                where shop = any(?::text[]) and currency is not null group by currency
                """)
                .param(Columns.array(shops))
                .query((row, number) -> Map.entry(row.getString("currency"), row.getLong("count")))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        EuroRates ecb = settings.rates().ecb() == null ? null : stored().orElse(null);
        return new Currencies(settings.currency(), offers, settings.rates().fixed(), ecb);
    }

    public Optional<EuroRates> stored() {
        List<Quote> quotes = jdbc.sql("select * from matcher.catalogue_rates")
                .query((row, number) -> new Quote(
                        row.getObject("day", LocalDate.class),
                        row.getString("currency"),
                        row.getBigDecimal("per_euro")))
                .list();
        Map<String, BigDecimal> perEuro = quotes.stream().collect(toMap(Quote::currency, Quote::perEuro));
        return quotes.stream().findFirst().map(any -> new EuroRates(any.day(), perEuro));
    }

    public Attempt lastAttempt() {
        return jdbc.sql("select * from matcher.catalogue_rate_attempt")
                .query((row, number) -> new Attempt(row.getLong("request"), row.getString("problem")))
                .optional()
                .orElse(new Attempt(0, null));
    }
}
