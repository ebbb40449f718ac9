package io.pricemill.acceptance.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.model.Service;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What docker compose runs, without the containers: five jars, a broker and a database, each a process. */
class SeparateProcessesTest {
    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(Items.numbered(100));

    @AutoClose
    private final SimulatedShop birch = SimulatedShop.wooCommerce(Items.numbered(10));

    private final Map<Service, Program> services = new EnumMap<>(Service.class);
    private final Map<Service, String> addresses = new EnumMap<>(Service.class);
    private ComposeFile compose;

    @Test
    void theFiveJarsPublishOutlastADatabaseCrashAndReportAServiceThatDies() throws Exception {
        int databasePort = Program.freePort();
        String broker = "127.0.0.1:" + Program.freePort();
        compose = new ComposeFile(Map.of(
                "postgres:5432", "127.0.0.1:" + databasePort,
                "kafka:9092", broker,
                "//:9092", "//" + broker,
                ":9093", ":" + Program.freePort(),
                "0.0.0.0", "127.0.0.1",
                "/var/lib/kafka/data", folder + "/kafka",
                "/config", folder.toString(),
                "/data", folder + "/data"));
        var operator = new Operator(folder);
        operator.configure(discord, "", Operator.shop("alder", alder), Operator.shop("birch", birch));
        compose.environmentOf("cli").forEach(operator::with);

        try (var postgres = new SystemPostgres(folder, databasePort, compose.environmentOf("postgres"));
                Program kafka = BrokerProcess.start(folder, compose.environmentOf("kafka"));
                AutoCloseable stopServices = this::stopServices) {
            startAll(kafka);
            String status = addresses.get(Service.PUBLISHER) + "/status.json";
            eventually(() -> assertThat(Web.json(status).get("shops").findValuesAsString("offers"))
                    .containsExactly("100", "10"));
            assertThat(operator.exports("products").where("shops", "2").rows()).hasSize(10);

            postgres.crash();
            services.get(Service.MATCHER).kill();
            eventually(() -> assertThat(discord.messages())
                    .anyMatch(message -> message.startsWith("**The database does not answer")));
            postgres.start();
            eventually(() -> assertThat(discord.messages())
                    .anyMatch(message -> message.startsWith("**No heartbeats from the matcher")));

            start(Service.MATCHER, URI.create(addresses.get(Service.MATCHER)).getPort());
            eventually(() -> assertThat(discord.messages())
                    .anyMatch(message -> message.contains("Recovered: No heartbeats from the matcher")));
        }
    }

    /** The monitor comes last, or it would miss the heartbeats of services that are slow to start. */
    private void startAll(Program kafka) throws Exception {
        for (List<Service> wave : List.of(
                List.of(Service.COLLECTOR, Service.VALIDATOR, Service.MATCHER, Service.PUBLISHER),
                List.of(Service.MONITOR))) {
            for (Service service : wave) {
                start(service, Program.freePort());
            }
            for (Service service : wave) {
                String address = addresses.get(service);
                eventually(() -> assertThat(Web.json(address
                                        + compose.healthCheckOf(service.code()).getPath())
                                .findValuesAsString("status"))
                        .as("%s%s", services.get(service).err(), kafka.err())
                        .containsOnly("UP"));
                assertThat(Web.get(address + "/actuator/prometheus"))
                        .contains("pricemill_outbox_backlog{service=\"" + service.code() + "\"}");
            }
        }
    }

    private void start(Service service, int port) throws IOException {
        Map<String, String> environment = compose.environmentOf(service.code());
        assertThat(environment.put("PRICEMILL_PORT", "" + port))
                .isEqualTo("" + compose.healthCheckOf(service.code()).getPort());
        environment.put("DISCORD_WEBHOOK", discord.url().toString());
        Path jar = Program.ROOT.resolve("%1$s-service/target/%1$s-service-app.jar".formatted(service.code()));
        services.put(
                service,
                new Program(
                        folder,
                        environment,
                        List.of(Program.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar.toString())));
        addresses.put(service, "http://127.0.0.1:" + port);
    }

    private void stopServices() throws InterruptedException {
        services.values().forEach(Program::stop);
        for (Program service : services.values()) {
            service.close();
        }
    }

    private static void eventually(ThrowingRunnable assertion) {
        await().atMost(Program.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .untilAsserted(assertion);
    }
}
