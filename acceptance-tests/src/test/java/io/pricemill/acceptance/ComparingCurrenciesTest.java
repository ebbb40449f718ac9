package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.ecb.FakeEcb;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One perfume in three currencies. The won are the largest number and the lowest price. */
class ComparingCurrenciesTest {
    @AutoClose
    private final SimulatedShop alder = selling("100.00", "USD");

    @AutoClose
    private final SimulatedShop birch = selling("126000", "KRW");

    @AutoClose
    private final SimulatedShop cedar = selling("3500.00", "TWD");

    @AutoClose
    private final FakeEcb ecb = new FakeEcb(Clock.systemUTC());

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    private final DatabaseAddress database = TestServers.newDatabase();

    @Test
    void anOutageHoldsNoPriceBackAndTheNextRunComparesAndNamesWhatItCannot(@TempDir Path folder) throws Exception {
        var operator = new Operator(folder).withServers(database, TestServers.broker());
        configure(operator, "");

        ecb.answerWith(Response.status(404));
        operator.types("run", "--once").exitsWith(0);
        assertThat(operator.siteStatus().get("shops").findValuesAsString("offers"))
                .containsExactly("1", "1", "1");
        assertThat(discord.messages()).singleElement().asString().contains("Exchange rates are missing", "404");

        ecb.answerWith(null);
        operator.types("run", "--once").exitsWith(0);
        assertThat(ecb.downloads()).hasSize(2);
        assertThat(discord.messages())
                .extracting(message -> message.lines().findFirst().orElseThrow())
                .containsExactly(
                        "**Exchange rates are missing**",
                        "**No exchange rate for TWD**",
                        "**Recovered: Exchange rates are missing**");
        assertThat(TestTables.query(database, """
                select (select at from matcher.events where type = 'rates-changed')
                     < (select max(at) from monitor.events where type = 'publish-requested')
                """))
                .as("the rates came before the run's publication")
                .containsExactly("t");
        assertThat(operator.exports("products").last())
                .containsEntry("shops", "3")
                .containsEntry("lowest_price", "126000")
                .containsEntry("currency", "KRW");

        configure(operator, "  fixed: 1 USD = 40 TWD");
        operator.types("run", "--once").exitsWith(0);
        assertThat(ecb.downloads()).as("one sound file a day is enough").hasSize(2);
        assertThat(discord.messages()).hasSize(4).last().asString().contains("Recovered: No exchange rate for TWD");
        assertThat(TestTables.query(
                        database,
                        "select data from publisher.events where type in ('publication-wanted', 'refresh-wanted')"))
                .as("for nine releases, three requests and one change of rates")
                .hasSize(13);
        assertThat(TestTables.rows(database, "matcher.history")).hasSize(3);
        assertThat(TestTables.query(
                        database, "select failed from monitor.system_jobs where kind = 'rates' order by started_at"))
                .containsExactly("t", "f");
        assertThat(operator.exports("products").last())
                .containsEntry("lowest_price", "3500.00")
                .containsEntry("currency", "TWD");
        operator.findsEveryViewTrueToItsEvents();
    }

    private void configure(Operator operator, String moreRates) throws Exception {
        operator.configure(
                discord,
                "site: { currency: USD }\nrates:\n  ecb: %s\n%s".formatted(ecb.url(), moreRates),
                Operator.shop("alder", alder),
                Operator.shop("birch", birch),
                Operator.shop("cedar", cedar));
    }

    private static SimulatedShop selling(String price, String currency) {
        var only = new Item.Variant(11, "", new BigDecimal(price), null, true, "9520000120504");
        return SimulatedShop.sitemap(List.of(new Item(1, "Acme", "Acme Fig Eau de Parfum 50 ml", List.of(only))))
                .currency(currency);
    }
}
