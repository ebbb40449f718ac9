package io.pricemill.acceptance.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.model.Coded;
import io.pricemill.model.Service;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A Prometheus on loopback. It runs the shipped configuration, with other targets and shorter intervals. */
public final class RealPrometheus implements AutoCloseable {
    private static final String INTERVAL = "3s";

    private final String address = "127.0.0.1:" + Program.freePort();
    private final Program program;

    /** Each service's targets are given as {@code host:port}. */
    public RealPrometheus(Path parent, Map<Service, List<String>> targets) throws IOException {
        Path folder = Files.createDirectory(parent.resolve("prometheus"));
        JsonNode configuration = Ops.yaml(Ops.PROMETHEUS.resolve("prometheus.yml"));
        configuration.withObject("/global").put("scrape_interval", INTERVAL).put("evaluation_interval", INTERVAL);
        for (JsonNode job : configuration.get("scrape_configs")) {
            Service service = Coded.parse(Service.class, job.get("job_name").asString());
            ((ObjectNode) job).remove(List.of("dns_sd_configs", "static_configs"));
            ArrayNode list = job.withArray("/static_configs").addObject().putArray("targets");
            targets.get(service).forEach(list::add);
        }
        // JSON is YAML.
        Files.writeString(folder.resolve("prometheus.yml"), configuration.toString());
        Files.copy(Ops.PROMETHEUS.resolve("rules.yml"), folder.resolve("rules.yml"));
        program = new Program(
                folder,
                Map.of(),
                List.of(
                        "prometheus",
                        "--config.file=prometheus.yml",
                        "--storage.tsdb.path=data",
                        "--web.listen-address=" + address));
    }

    /** Skips the test where there is no Prometheus, except in CI. */
    public static void assumeInstalled() {
        assumeTrue(Ops.has("prometheus"), "Skipped: Prometheus is missing. Install Debian's prometheus.");
    }

    /** The values that a query has now. */
    public List<Double> values(String query) throws IOException, InterruptedException {
        return api("query", Map.of("query", query))
                .get("result")
                .valueStream()
                .map(series -> number(series.get("value")))
                .toList();
    }

    /** The rules whose condition holds now, however briefly. */
    public List<String> activeAlerts() throws IOException, InterruptedException {
        return api("alerts", Map.of()).findValuesAsString("alertname");
    }

    /** The data of an answer from the HTTP API. */
    JsonNode api(String path, Map<String, String> parameters) throws IOException, InterruptedException {
        String query = parameters.entrySet().stream()
                .map(each -> URLEncoder.encode(each.getKey(), UTF_8) + "=" + URLEncoder.encode(each.getValue(), UTF_8))
                .collect(joining("&"));
        assertThat(program.handle().isAlive()).as(program.err()).isTrue();
        return Web.json("http://%s/api/v1/%s?%s".formatted(address, path, query))
                .get("data");
    }

    /** A sample is a time and a value as text. */
    static double number(JsonNode sample) {
        return Double.parseDouble(sample.get(1).asString().replace("Inf", "Infinity"));
    }

    @Override
    public void close() throws InterruptedException {
        program.close();
    }
}
