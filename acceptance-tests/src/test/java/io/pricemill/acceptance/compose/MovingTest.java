package io.pricemill.acceptance.compose;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.Pictures;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import java.awt.Color;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An installation moves from a laptop's embedded PostgreSQL to a server's, of another major version, and back. */
class MovingTest {
    private static final String PASSWORD = "the-database-secret";
    private static final String PING = "the-ping-secret";

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(Items.numbered(5));

    @Test
    void historyTheSiteAndImagesComeAlongAndNoAlertRepeats() throws Exception {
        alder.images(item -> Optional.of(alder.url() + "/red.jpg"))
                .intercept("/red.jpg", Response.of(200, "image/jpeg", Pictures.bottle("jpeg", 90, 120, Color.RED)))
                .intercept("/" + PING, Response.html(200, "OK"));
        Path there = folder.resolve("there.zip");
        Path back = folder.resolve("back.zip");
        backUpARunningLaptop(there);

        Operator server = operatorIn("server");
        Rows history;
        int port = Program.freePort();
        try (var postgres = new SystemPostgres(folder, port, databaseSettings(), Launcher.PLAIN)) {
            var database = new DatabaseAddress("jdbc:postgresql://127.0.0.1:" + port + "/prices", "prices", PASSWORD);
            server.withServers(database, TestServers.broker());
            assertThat(postgres.query("show server_version_num").get(0).substring(0, 2))
                    .as("a major version other than the embedded one")
                    .isNotEqualTo(Files.readString(folder.resolve("laptop/data/postgres/data/PG_VERSION"))
                            .strip());
            server.types("restore", there.toString()).exitsWith(0);

            costs("7.00");
            server.types("run", "--once").exitsWith(0);

            assertThat(discord.messages()).as("the target had alerted").hasSize(1);
            assertThat(server.siteStatus().at("/shops/0/offers").asInt()).isEqualTo(5);
            assertThat(folder.resolve("server/pictures").toFile().list())
                    .hasSize(1)
                    .isEqualTo(folder.resolve("laptop/pictures").toFile().list());
            history = server.exports("history");
            server.types("backup", back.toString()).exitsWith(0);
        }
        assertThat(history.rows()).hasSize(6);
        assertThat(history.column("price")).startsWith("8.00", "7.00");
        assertThat(textOf(back))
                .contains("7.00")
                .doesNotContain(PASSWORD, PING, discord.url().getPath());

        Operator laptop = operatorIn("new laptop");
        laptop.types("restore", back.toString()).exitsWith(0);
        assertThat(laptop.exports("history")).isEqualTo(history);
        assertThat(laptop.leftovers()).isEmpty();
    }

    private void backUpARunningLaptop(Path file) throws Exception {
        Operator laptop = operatorIn("laptop");
        costs("8.00");
        try (Program running = laptop.types("run")) {
            running.awaitLine("Site:");
            Stack.eventually(() -> {
                assertThat(discord.messages()).singleElement().asString().contains("within the target");
                assertThat(folder.resolve("laptop/pictures")).isDirectoryContaining("glob:**.webp");
            });
            assertThat(laptop.types("backup", file.toString()).exitsWith(0).out())
                    .startsWith("Backed up ");
        }
    }

    private Operator operatorIn(String place) throws IOException {
        var operator = new Operator(Files.createDirectory(folder.resolve(place)));
        String more = """
                site: { currency: USD, ping: '%s/%s' }
                images: { folder: pictures }
                watches: [{ search: item 1, target: 9 }]""".formatted(alder.url(), PING);
        operator.configure(discord, more, Operator.shop("alder", alder));
        return operator;
    }

    /** Sets the price of the first item. */
    private void costs(String price) {
        List<Item> items = new ArrayList<>(Items.numbered(5));
        items.set(0, items.get(0).withPrice(new BigDecimal(price)));
        alder.stock(items);
    }

    private static Map<String, String> databaseSettings() {
        return Map.of("POSTGRES_USER", "prices", "POSTGRES_PASSWORD", PASSWORD, "POSTGRES_DB", "prices");
    }

    private static String textOf(Path backup) throws IOException {
        var text = new StringBuilder();
        try (var zip = new ZipInputStream(Files.newInputStream(backup))) {
            while (zip.getNextEntry() != null) {
                text.append(new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return text.toString();
    }
}
