package io.pricemill.acceptance.monitoring;

import io.pricemill.acceptance.support.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The shipped files for Prometheus and Grafana. */
final class Ops {
    static final Path PROMETHEUS = Program.ROOT.resolve("ops/prometheus");
    static final Path GRAFANA = Program.ROOT.resolve("ops/grafana");

    private Ops() {}

    static JsonNode yaml(Path file) throws IOException {
        Object tree = new Yaml().load(Files.readString(file));
        return JsonMapper.shared().valueToTree(tree);
    }

    static List<JsonNode> rules() throws IOException {
        return yaml(PROMETHEUS.resolve("rules.yml"))
                .get("groups")
                .valueStream()
                .flatMap(group -> group.get("rules").valueStream())
                .toList();
    }

    static List<Path> dashboards() throws IOException {
        try (Stream<Path> files = Files.list(GRAFANA.resolve("dashboards"))) {
            return files.sorted().toList();
        }
    }

    static String manual() throws IOException {
        return Files.readString(Program.ROOT.resolve("docs/metrics.md"));
    }

    /** Whether a test that needs this program is to run. In CI it always is. */
    static boolean has(String program) {
        return System.getenv("CI") != null
                || Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
