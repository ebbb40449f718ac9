package io.pricemill.acceptance.support;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Someone with a folder, a configuration and the {@code ./pricemill} command. */
public final class Operator {
    // These runs are too short to repay the optimising compiler. The archive's test has the usual options.
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private final Path folder;
    private final Map<String, String> environment =
            new HashMap<>(Map.of("PRICEMILL_PORT", "0", "PRICEMILL_JAVA_OPTS", QUICK_START));

    public Operator(Path folder) {
        this.folder = folder;
    }

    public Operator with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Uses these in place of the embedded servers. */
    public Operator withServers(DatabaseAddress database, BrokerAddress broker) {
        return with("PRICEMILL_DATABASE_URL", database.url())
                .with("PRICEMILL_DATABASE_USER", database.user())
                .with("PRICEMILL_DATABASE_PASSWORD", database.password())
                .with("PRICEMILL_KAFKA_SERVERS", broker.servers())
                .with("PRICEMILL_KAFKA_USER", broker.user())
                .with("PRICEMILL_KAFKA_PASSWORD", requireNonNullElse(broker.password(), ""));
    }

    public static String shop(String id, SimulatedShop shop, String... keys) {
        return "  - id: %s\n    url: %s\n".formatted(id, shop.url())
                + String.join("\n", keys).indent(4);
    }

    /** Writes a configuration with no waiting in it. The webhook comes from the environment. The real ECB is never asked. */
    public void configure(FakeDiscord discord, String more, String... shops) throws IOException {
        with("DISCORD_WEBHOOK", discord.url().toString());
        Files.writeString(folder.resolve("pricemill.yml"), """
                contact: mailto:ops@example.com
                crawl: { delay: 0s, retry-waits: [50ms, 50ms, 50ms] }
                alerts:
                  discord: ${DISCORD_WEBHOOK}
                  silence: 20s
                %s
                shops:
                %s""".formatted(
                        more.contains("rates:") ? more : more + "\nrates: { ecb: off }", String.join("", shops)));
    }

    public Program types(String... words) throws IOException {
        SharedClasses.prepareForSuite();
        return typesAtOnce(words);
    }

    Program typesAtOnce(String... words) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Program.ROOT.resolve("pricemill").toString()));
        command.addAll(List.of(words));
        return new Program(folder, environment, command);
    }

    public Rows exports(String table, String... options) throws Exception {
        String[] words =
                Stream.concat(Stream.of("export", table), Stream.of(options)).toArray(String[]::new);
        return Rows.ofCsv(types(words).exitsWith(0).out());
    }

    public void findsEveryViewTrueToItsEvents() throws Exception {
        assertThat(types("rebuild", "--verify").exitsWith(0).out()).containsPattern("matcher.offers +[1-9]");
    }

    public JsonNode siteStatus() {
        return JsonMapper.shared().readTree(folder.resolve("data/site/status.json"));
    }

    public List<ProcessHandle> leftovers() {
        return processesIn(folder).toList();
    }

    /** Processes, such as PostgreSQL, whose command line names this folder. */
    public static Stream<ProcessHandle> processesIn(Path folder) {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(folder.toString()));
    }
}
