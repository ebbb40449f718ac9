package io.pricemill.matcher.rates;

import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesChanged;
import io.pricemill.model.events.RatesEvent.RatesKept;
import io.pricemill.model.money.EuroRates;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The views of the matcher's events about rates. */
public final class RateTables {
    private final JdbcClient jdbc;

    public RateTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void apply(RatesEvent event) {
        if (event instanceof RatesChanged changed) {
            replace(changed.rates());
            noteAttempt(changed.request(), null);
        } else if (event instanceof RatesKept kept) {
            noteAttempt(kept.request(), kept.problem());
        }
    }

    private void replace(EuroRates rates) {
        jdbc.sql("delete from rates").update();
        rates.perEuro()
                .forEach((currency, perEuro) -> jdbc.sql("insert into rates (currency, per_euro, day) values (?, ?, ?)")
                        .params(currency, perEuro, rates.day())
                        .update());
    }

    private void noteAttempt(long request, @Nullable String problem) {
        jdbc.sql("delete from rate_attempt").update();
        jdbc.sql("insert into rate_attempt (request, problem) values (?, ?)")
                .param(request)
                .param(problem)
                .update();
    }
}
