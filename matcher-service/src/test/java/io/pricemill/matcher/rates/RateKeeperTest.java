package io.pricemill.matcher.rates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.catalogue.RateViews;
import io.pricemill.kit.settings.CurrencySettings;
import io.pricemill.kit.settings.RateSettings;
import io.pricemill.matcher.Changes;
import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.model.events.RatesEvent.RatesFetched;
import io.pricemill.model.events.RatesEvent.RatesNotFetched;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.money.Rate;
import io.pricemill.simulator.ecb.FakeEcb;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RateKeeperTest {
    private static final LocalDate DAY = LocalDate.parse("2026-07-24");

    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    private final RateKeeper keeper = new RateKeeper(catalogue.log, catalogue.jdbc);
    private final RateViews views = new RateViews(catalogue.jdbc);

    @Test
    void theNewestSoundRatesOutlastFailuresChangeNoPriceAndComeBackFromTheEvents() {
        catalogue.sell("alder", Changes.FIG);
        catalogue.release(
                "birch", Changes.changed(Changes.titled(Changes.FIG, null).withCurrency("EUR")));
        var offers = catalogue.offers();
        var history = catalogue.history();

        fetch(1, FakeEcb.file(DAY.minusDays(1), Map.of("USD", "1.20", "BGN", "1.9558")));
        fetch(2, FakeEcb.file(DAY, Map.of("USD", "1.25")));
        fetch(3, "<html>");
        keeper.notFetched(new RatesNotFetched(4, "answered 503"));

        assertThat(views.stored().orElseThrow().perEuro()).containsOnlyKeys("USD");
        assertThat(views.lastAttempt()).isEqualTo(new RateViews.Attempt(4, "answered 503"));
        assertThat(exchange(CurrencySettings.DEFAULTS, "alder", "birch"))
                .isEqualTo(new Exchange("EUR", Map.of("USD", new Rate(new BigDecimal("0.8"), DAY, Rate.Source.ECB))));
        assertThat(exchange(CurrencySettings.DEFAULTS, "alder")).isEqualTo(new Exchange("USD", Map.of()));
        assertThat(exchange(new CurrencySettings("USD", new RateSettings(null, List.of())), "alder", "birch"))
                .isEqualTo(new Exchange("USD", Map.of()));
        assertThat(catalogue.offers()).isEqualTo(offers);
        assertThat(catalogue.history()).isEqualTo(history);
        catalogue.assertThatReplayGivesTheSameViews();
    }

    private void fetch(long request, String file) {
        keeper.fetched(new RatesFetched(request, Instant.parse("2026-07-24T15:00:00Z"), file.getBytes(UTF_8)));
    }

    private Exchange exchange(CurrencySettings settings, String... shops) {
        return views.currencies(settings, List.of(shops)).exchange();
    }
}
