package io.pricemill.validator.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import io.pricemill.validator.release.ReadPage;
import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ReadingsTest {
    private static final String URL = "https://alder.example/products/fig";

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.VALIDATOR, "test");

    private final JdbcClient jdbc = JdbcClient.create(database);

    /** Leaves a reading that no parser would give, so that using it again shows. */
    @BeforeEach
    void rememberAMarkedReading() {
        Database.migrate(database, Service.VALIDATOR);
        assertThat(read(page("12.50"), null)).isEqualTo(ReadPage.of(page("12.50"), null));
        jdbc.sql("update readings set reading = ?")
                .param(Binary.write(Reading.NOTHING))
                .update();
    }

    @Test
    void theSameBytesAreNotReadAgain() {
        assertThat(read(page("12.50").at(Instant.EPOCH), null).reading()).isEqualTo(Reading.NOTHING);
    }

    @Test
    void aRememberedReadingIsWhole() {
        Page cheaper = page("9.99");
        read(cheaper, null);

        assertThat(read(cheaper, null)).isEqualTo(ReadPage.of(cheaper, null));
        assertThat(read(cheaper, null).reading().listings()).hasSize(1);
    }

    @Test
    void anotherCurrencyReadsThePageAgain() {
        assertThat(read(page("12.50").withCurrency("EUR"), null).reading().listings())
                .hasSize(1);
    }

    @Test
    void anotherRecipeReadsThePageAgain() {
        var recipe = new Recipe(null, Map.of(RecipeField.BRAND, new FieldRule.Constant("Acme")), null);

        Listing listing = read(page("12.50"), recipe).reading().listings().get(0);

        assertThat(listing.offers().get(0).brand()).isEqualTo("Acme");
    }

    @Test
    void aLargeReadingIsGivenWholeButNotKept() {
        String url = "https://alder.example/products/paint";
        String offers = IntStream.range(0, 400)
                .mapToObj(
                        "{\"sku\":\"P%1$d\",\"name\":\"Shade %1$d\",\"price\":\"5\",\"priceCurrency\":\"USD\"}"
                                ::formatted)
                .collect(joining(","));
        String html = """
                <script type="application/ld+json">{"@type":"Product","name":"Paint","offers":[%s]}</script>
                """.formatted(offers);

        ReadPage read = read(Page.product("sitemap", url, new Document(url, "text/html", html.getBytes(UTF_8))), null);

        assertThat(read.reading().listings().get(0).offers()).hasSize(400);
        assertThat(TestTables.rows(address, "validator.readings")).hasSize(1);
    }

    @Test
    void aReadingIsForgottenAfterAWeek() {
        Readings.pruneOld(jdbc);
        assertThat(TestTables.rows(address, "validator.readings")).hasSize(1);

        jdbc.sql("update readings set read_at = now() - interval '8 days'").update();
        Readings.pruneOld(jdbc);
        assertThat(TestTables.rows(address, "validator.readings")).isEmpty();
    }

    private ReadPage read(Page page, Recipe recipe) {
        var readings = new Readings(jdbc, "alder");
        ReadPage read = readings.read(page, recipe);
        readings.save();
        return read;
    }

    private static Page page(String price) {
        String html = """
                <script type="application/ld+json">
                {"@type":"Product","name":"Fig","sku":"F1","offers":{"price":"%s","priceCurrency":"USD"}}
                </script>""".formatted(price);
        return Page.product("sitemap", URL, new Document(URL, "text/html", html.getBytes(UTF_8)));
    }
}
