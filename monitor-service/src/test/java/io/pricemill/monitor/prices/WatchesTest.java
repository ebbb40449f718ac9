package io.pricemill.monitor.prices;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.model.watches.Target;
import io.pricemill.monitor.prices.rules.Targets;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Which currency a target is in, and which rates it gets. The test plays the matcher. */
class WatchesTest {
    private static final Target BARE = new Target(new BigDecimal("90000"), null);
    private static final Target IN_EUROS = new Target(new BigDecimal("80"), "EUR");

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.MONITOR, "test");

    @TempDir
    Path folder;

    @BeforeEach
    void createTables() {
        Database.migrate(database, Service.MONITOR);
        TestTables.query(address, """
                create schema matcher;
                create table matcher.catalogue_offers (shop text, currency text);
                create view matcher.catalogue_shops as
                select shop, now() as last_success, count(*) as offers from matcher.catalogue_offers group by shop;
                create view matcher.catalogue_rates as
                select current_date as day, * from (values ('USD', 1.25), ('KRW', 1500)) as rate (currency, per_euro);
                insert into matcher.catalogue_offers values ('alder', 'USD');
                """);
    }

    @Test
    void theFastestShopOfTheFirstRoundDoesNotDecideATargetsCurrency() throws IOException {
        assertThat(comparesDollars("", BARE)).isFalse();
        assertThat(comparesDollars("site: { currency: USD }", BARE)).isTrue();

        releaseBirchInWon();

        assertThat(ask("", targets -> targets.resolve(BARE)).currency()).isEqualTo("KRW");
    }

    @ParameterizedTest
    @ValueSource(strings = {"('birch', 'failed')", "('alder', 'released'), ('alder', 'released')"})
    void aShopThatFailsOrComesLaterHoldsNoTargetBack(String runs) throws IOException {
        TestTables.query(address, """
                insert into monitor.runs (run, cause, requested_at, shop, outcome)
                select row_number() over (), 'operator', now(), * from (values %s) as judged
                """.formatted(runs));

        assertThat(ask("", targets -> targets.resolve(BARE)).currency()).isEqualTo("USD");
    }

    @Test
    void aTargetInNoShopsCurrencyTakesAFixedRateOrTheEcbs() throws IOException {
        String site = "site: { currency: USD }\n";

        assertThat(comparesDollars(site + "rates: { ecb: off }", IN_EUROS)).isFalse();
        assertThat(comparesDollars(site + "rates: { ecb: off, fixed: 1 EUR = 1.1 USD }", IN_EUROS))
                .isTrue();
        assertThat(comparesDollars(site, IN_EUROS)).isTrue();
    }

    private void releaseBirchInWon() {
        TestTables.query(address, "insert into matcher.catalogue_offers values ('birch', 'KRW'), ('birch', 'KRW')");
    }

    private boolean comparesDollars(String lines, Target target) throws IOException {
        return ask(lines, targets -> targets.canCompare(target, "USD"));
    }

    private <T> T ask(String lines, Function<Targets, T> question) throws IOException {
        Path file = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: mailto:ops@example.com
                shops: [{ id: alder, url: https://alder.example }, { id: birch, url: https://birch.example }]
                watches: [{ search: rose, target: 80 EUR }]
                """ + lines);
        Settings settings = SettingsFile.load(file, Map.of(), List.of());
        JdbcClient jdbc = JdbcClient.create(database);
        var watches = new Watches(() -> settings, new Runs(jdbc), new WatchBook(jdbc));
        return Catalogue.query(database, catalogue -> question.apply(watches.targets(catalogue)));
    }
}
