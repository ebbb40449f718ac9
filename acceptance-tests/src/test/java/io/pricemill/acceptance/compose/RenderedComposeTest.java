package io.pricemill.acceptance.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.kit.runtime.ConsoleAccess;
import io.pricemill.kit.runtime.Environment;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.model.Service;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** docker-compose.yml as Compose itself reads it. */
class RenderedComposeTest {
    private static final String COMPOSE = System.getenv("DOCKER_COMPOSE");
    private static final List<String> SERVICES =
            Stream.of(Service.values()).map(Service::code).toList();
    private static final String EXACT_VERSION = "[a-z/-]+:v?(\\d+\\.\\d+\\.\\d+.*|\\d+\\.\\d+-trixie)";
    private static final String SECRETS = """
            POSTGRES_PASSWORD=database-secret
            PRICEMILL_CONSOLE_PASSWORD=console-secret
            PRICEMILL_CONSOLE_HOSTS=console.example
            GRAFANA_PASSWORD=grafana-secret
            DISCORD_WEBHOOK=https://discord.example/discord-secret
            CLOUDFLARE_API_TOKEN=cloudflare-secret
            IMAGES_ACCESS_KEY=images-secret-1
            IMAGES_SECRET_KEY=images-secret-2
            NTFY_TOKEN=own-variable
            """;

    @TempDir
    static Path folder;

    private static JsonNode all;

    @BeforeAll
    static void renderEveryProfile() throws Exception {
        String absent = "DOCKER_COMPOSE does not name docker-compose: .ci/run installs it";
        assumeTrue(COMPOSE != null || System.getenv("CI") != null, absent);
        assertThat(COMPOSE).as(absent).isNotNull();
        Files.copy(Program.ROOT.resolve("docker-compose.yml"), folder.resolve("docker-compose.yml"));
        all = render(SECRETS, "--profile=demo", "--profile=cli").get("services");
    }

    @Test
    void anEnvWithOnlyTheDatabasesPasswordStartsEverythingOnTheVolumesThatExist() throws Exception {
        JsonNode project = render("POSTGRES_PASSWORD=old");

        assertThat(project.get("services").propertyNames())
                .containsAll(SERVICES)
                .contains("postgres", "kafka", "prometheus", "grafana")
                .doesNotContain("demo-shops", "cli");
        assertThat(project.get("volumes").findValuesAsString("name"))
                .contains("pricemill_postgres", "pricemill_kafka", "pricemill_site");
        assertThat(mountsOf("postgres")).containsEntry("/var/lib/postgresql/data", "postgres");
        assertThat(mountsOf("kafka")).containsEntry("/var/lib/kafka/data", "kafka");
        assertThat(mountsOf("publisher")).containsEntry("/data", "site");
        assertThat(all.at("/postgres/image").asString()).startsWith("postgres:17.");
    }

    @Test
    void theExampleEnvIsRefusedUntilItHasADatabasePassword() throws Exception {
        Program refused = config(Files.readString(Program.ROOT.resolve(".env.example")));

        assertThat(refused.exitsWith(1).err()).contains("POSTGRES_PASSWORD", "copy .env.example to .env");
    }

    @Test
    void everyImageHasAnExactVersion() throws IOException {
        assertThat(all.findValuesAsString("image")).hasSize(4).allMatch(image -> image.matches(EXACT_VERSION));
        assertThat(inDockerfile("FROM (\\S+:\\S+)")).hasSize(2).allMatch(image -> image.matches(EXACT_VERSION));
        assertThat(inDockerfile("FROM \\S+ AS (\\S+)"))
                .containsAll(all.findValues("build").stream()
                        .map(build -> build.get("target").asString())
                        .toList());
    }

    @Test
    void everyContainerIsUnprivilegedAndLimitedAndComesBack() {
        all.forEachEntry((name, service) -> {
            assertThat(service.path("user").asString("")).as(name).isNotEmpty().doesNotMatch("(0|root)(:.*)?");
            assertThat(service.path("cap_drop").toString()).as(name).isEqualTo("[\"ALL\"]");
            assertThat(memoryOf(name)).as(name).isPositive();
            assertThat(service.path("restart").asString(""))
                    .as(name)
                    .isEqualTo(name.equals("cli") ? "" : "unless-stopped");
        });
    }

    @Test
    void heapsLeaveRoomInTheirContainers() throws IOException {
        assertThat(inDockerfile("ENTRYPOINT \\[\"java\"(.*)"))
                .hasSize(3)
                .allMatch(
                        options -> options.matches(".*MaxRAMPercentage=([56]\\d|70)\".*") && !options.contains("-Xmx"));
        long kafkaMebibytes =
                Long.parseLong(environmentOf("kafka").get("KAFKA_HEAP_OPTS").replaceFirst(".*-Xmx(\\d+)m", "$1"));
        assertThat(memoryOf("kafka")).isGreaterThan(2 * kafkaMebibytes << 20);
    }

    @Test
    void onlyPagesForPeopleArePublishedAndOnlyOnLoopback() {
        List<String> published = new ArrayList<>();
        all.forEachEntry((name, service) -> service.path("ports")
                .forEach(port -> published.add("%s %s:%s"
                        .formatted(
                                name,
                                port.path("host_ip").asString(""),
                                port.get("published").asString()))));

        assertThat(published)
                .containsExactlyInAnyOrder(
                        "publisher 127.0.0.1:8470",
                        "monitor 127.0.0.1:8471",
                        "grafana 127.0.0.1:8475",
                        "prometheus 127.0.0.1:8476");
        assertThat(all.findValuesAsString("network_mode")).doesNotContain("host");
    }

    @Test
    void thirtyCollectorsCanRunSideBySide() {
        int fivePerProcess = 5 * (30 + 4 + 5); // The other services, and a command that starts all five.
        String setting = all.at("/postgres/command/2").asString();

        assertThat(Integer.parseInt(setting.replace("max_connections=", ""))).isGreaterThanOrEqualTo(fivePerProcess);
        assertThat(all.get("collector").propertyNames()).doesNotContain("container_name", "hostname", "ports");
    }

    @Test
    void aSecretReachesOnlyThoseThatNeedIt() {
        assertThat(holdersOf("console-secret")).containsExactly("monitor");
        assertThat(holdersOf("grafana-secret")).containsExactly("grafana");
        assertThat(holdersOf("discord-secret")).containsExactlyInAnyOrder("monitor", "publisher", "cli");
        assertThat(holdersOf("cloudflare-secret")).containsExactlyInAnyOrder("publisher", "cli");
        assertThat(holdersOf("images-secret")).containsExactlyInAnyOrder("publisher", "cli");
        assertThat(holdersOf("database-secret")).containsAll(SERVICES).doesNotContain("grafana", "prometheus", "kafka");
    }

    @Test
    void theConsolesVariablesReachTheMonitorAndStopNoCommand() {
        assertThat(ConsoleAccess.from(new Environment(environmentOf("monitor"))))
                .isEqualTo(new ConsoleAccess(null, "console-secret", List.of("console.example")));
        assertThat(ConsoleAccess.from(new Environment(environmentOf("cli")))).isEqualTo(ConsoleAccess.LOCAL);
    }

    @Test
    void everyServiceAcceptsAConfigurationThatNamesSecretsWithheldFromIt() throws IOException {
        Path file = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: mailto:ops@example.com
                site:
                  url: https://prices.example
                  deploy:
                    cloudflare: { account: abc, project: prices, token: "${CLOUDFLARE_API_TOKEN}" }
                images:
                  url: https://images.example
                  s3:
                    endpoint: https://s3.example
                    bucket: images
                    access-key: ${IMAGES_ACCESS_KEY}
                    secret-key: ${IMAGES_SECRET_KEY}
                alerts:
                  discord: ${DISCORD_WEBHOOK}
                  ntfy: { url: https://ntfy.example/topic, token: "${NTFY_TOKEN}" }
                shops:
                  - { id: alder, url: https://alder.example }
                """);

        for (String service : SERVICES) {
            Settings settings = SettingsFile.load(file, environmentOf(service), List.of());
            assertThat(settings.shopIds()).containsExactly("alder");
        }
    }

    @Test
    void servicesReadACopyOfTheConfigurationAndNeverTheFolderWithItsSecrets() {
        Map<String, String> copier = mountsOf("configuration");
        assertThat(copier).containsEntry("/project", folder.toString()).containsEntry("/config", "configuration");
        assertThat(all.at("/configuration/network_mode").asString()).isEqualTo("none");
        for (String service : SERVICES) {
            assertThat(mountsOf(service))
                    .containsEntry("/config", "configuration")
                    .doesNotContainValue(folder.toString());
            assertThat(environmentOf(service).get("PRICEMILL_CONFIG"))
                    .isEqualTo(all.at("/configuration/command/2").asString());
        }
    }

    @Test
    void grafanaStartsThroughTheScriptThatSetsItsPassword() {
        String script = all.at("/grafana/entrypoint/1").asString();

        assertThat(mountsOf("grafana").get(script)).endsWith("ops/compose/start-grafana");
    }

    @Test
    void theDemoProfilesShopsAreThoseOfItsConfiguration() throws Exception {
        JsonNode command = all.at("/demo-shops/command");
        int firstPort = command.get(2).asInt();
        Settings demo = SettingsFile.load(Program.ROOT.resolve("ops/compose/demo.yml"), Map.of(), List.of());
        assertThat(command.get(1).asString()).isEqualTo("demo-shops");
        String mainClass = inDockerfile("\"([\\w.]+DemoShops)\"").get(0);

        try (Program shops = Program.java(folder, mainClass, "127.0.0.1", "demo-shops", "0")) {
            for (int place = 0; place < 4; place++) {
                URI url = URI.create(shops.awaitLine(demo.shops().get(place).id() + " "));
                assertThat(demo.shops().get(place).url()).hasHost(url.getHost()).hasPort(firstPort + place);
                assertThat(Web.get("http://127.0.0.1:" + url.getPort() + "/robots.txt"))
                        .doesNotContain("127.0.0.1");
            }
        }
    }

    private static JsonNode render(String dotEnv, String... options) throws Exception {
        Program program = config(dotEnv, options).exitsWith(0);
        assertThat(program.err()).as("warnings").isEmpty();
        return JsonMapper.shared().readTree(program.out());
    }

    /** With no environment, since a variable there would win over {@code .env}. */
    private static Program config(String dotEnv, String... options) throws IOException {
        Files.writeString(folder.resolve(".env"), dotEnv);
        List<String> command = new ArrayList<>(List.of("env", "-i", "HOME=" + folder, COMPOSE));
        command.addAll(List.of(options));
        command.addAll(List.of("config", "--format=json"));
        return new Program(folder, Map.of(), command);
    }

    private static List<String> holdersOf(String secret) {
        return all.propertyNames().stream()
                .filter(name -> all.get(name).toString().contains(secret))
                .toList();
    }

    private static long memoryOf(String service) {
        return Long.parseLong(all.get(service).path("mem_limit").asString("0"));
    }

    private static Map<String, String> environmentOf(String service) {
        Map<String, String> environment = new HashMap<>();
        all.get(service).get("environment").forEachEntry((name, value) -> environment.put(name, value.asString()));
        return environment;
    }

    /** Sources by target. */
    private static Map<String, String> mountsOf(String service) {
        Map<String, String> mounts = new HashMap<>();
        for (JsonNode mount : all.get(service).get("volumes")) {
            mounts.put(mount.get("target").asString(), mount.get("source").asString());
        }
        return mounts;
    }

    private static List<String> inDockerfile(String regex) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(Program.ROOT.resolve("Dockerfile")))
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
