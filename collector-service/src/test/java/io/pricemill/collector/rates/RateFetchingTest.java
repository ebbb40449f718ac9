package io.pricemill.collector.rates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.collector.crawling.Crawler;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.RateSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesFetched;
import io.pricemill.model.events.RatesEvent.RatesNotFetched;
import io.pricemill.model.events.RatesEvent.RatesQueued;
import io.pricemill.simulator.ecb.FakeEcb;
import io.pricemill.simulator.http.Response;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RateFetchingTest {
    private final TestClock sunday = new TestClock("2026-07-26T12:00:00Z");

    @AutoClose
    private final FakeEcb ecb = new FakeEcb(sunday);

    @AutoClose
    private final HikariDataSource database = Database.connect(TestServers.newDatabase(), Service.COLLECTOR, "test");

    private final EventLog log = new EventLog(Service.COLLECTOR, database, event -> {}, sunday);

    @BeforeEach
    void migrate() {
        Database.migrate(database, Service.COLLECTOR);
    }

    @Test
    void fetchesTheFileOnceForEachRequestUnderTheOperatorsName() throws InterruptedException {
        fetching(ecb.url()).run();
        assertThat(ecb.downloads()).isEmpty();

        var fetched = (RatesFetched) answerTo(1, ecb.url());
        fetching(ecb.url()).run();

        assertThat(new String(fetched.file(), UTF_8))
                .isEqualTo(FakeEcb.file(LocalDate.parse("2026-07-24"), FakeEcb.RATES));
        assertThat(ecb.downloads())
                .singleElement()
                .satisfies(request ->
                        assertThat(request.header("User-Agent")).contains("Pricemill/1 (+mailto:ops@example.com)"));
    }

    @Test
    void everyFailureIsAnAnswer() throws InterruptedException {
        ecb.answerWith(Response.status(403));
        assertThat(answerTo(1, ecb.url()))
                .isEqualTo(new RatesNotFetched(1, ecb.url().getPath() + " answered 403"));

        ecb.answerWith(Response.text(200, "x".repeat(64 * 1024 + 1)).gzipped());
        assertThat(answerTo(2, ecb.url())).isEqualTo(new RatesNotFetched(2, "the file is larger than 64 KiB"));

        ecb.answerWith(Response.status(429).withHeader("Retry-After", "86400"));
        assertThat(((RatesNotFetched) answerTo(3, ecb.url())).problem()).contains("asked to be left alone");

        assertThat(((RatesNotFetched) answerTo(4, null)).problem()).contains("rates.ecb is off");
    }

    private RatesEvent answerTo(long request, URI address) throws InterruptedException {
        log.append(new RatesQueued(request));
        fetching(address).run();
        return log.newest(RatesEvent.STREAM, RatesEvent.class).orElseThrow();
    }

    private RateFetching fetching(URI address) {
        var settings = new Settings("", null, null, null, null, null, List.of(), new RateSettings(address, List.of()));
        return new RateFetching(log, new Crawler("1", "mailto:ops@example.com"), settings, sunday);
    }
}
