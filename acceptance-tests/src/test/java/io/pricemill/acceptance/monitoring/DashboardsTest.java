package io.pricemill.acceptance.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What can be known of the dashboards without a Grafana. {@link RealPrometheus} runs their queries. */
class DashboardsTest {
    private static final int COLUMNS = 24;
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(DashboardsTest.class.getResourceAsStream("/grafana-dashboard.schema.json"));

    static List<Path> dashboards() throws IOException {
        return Ops.dashboards();
    }

    @ParameterizedTest
    @MethodSource("dashboards")
    void followsTheSchema(Path file) {
        assertThat(SCHEMA.validate(read(file))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "/panels/0", "/panels/0/options", "/panels/0/targets/0", "/panels/0/fieldConfig/defaults"})
    void theSchemaRefusesAFieldThatItDoesNotKnow(String place) throws IOException {
        JsonNode dashboard = read(dashboards().get(0));
        ((ObjectNode) dashboard.at(place)).put("colour", "red");

        assertThat(SCHEMA.validate(dashboard)).singleElement().asString().contains("colour");
    }

    @ParameterizedTest
    @MethodSource("dashboards")
    void panelsHaveTheirOwnIdsAndCells(Path file) {
        JsonNode panels = read(file).get("panels");
        assertThat(panels.valueStream().map(panel -> panel.get("id"))).doesNotHaveDuplicates();

        List<Integer> cells = new ArrayList<>();
        for (JsonNode panel : panels) {
            assertThat(panel.findValuesAsString("refId")).doesNotHaveDuplicates();
            JsonNode place = panel.get("gridPos");
            int left = place.get("x").asInt();
            int right = left + place.get("w").asInt();
            int top = place.get("y").asInt();
            assertThat(right).isLessThanOrEqualTo(COLUMNS);
            for (int row = top; row < top + place.get("h").asInt(); row++) {
                IntStream.range(row * COLUMNS + left, row * COLUMNS + right).forEach(cells::add);
            }
        }
        assertThat(cells).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("dashboards")
    void asksTheProvisionedDataSourceAndMakesUpNoValues(Path file) throws IOException {
        JsonNode source = dataSource();
        JsonNode dashboard = read(file);

        assertThat(dashboard.findValues("datasource")).isNotEmpty().allSatisfy(used -> {
            // The alert list alone goes by name.
            if (used.isString()) {
                assertThat(used).isEqualTo(source.get("name"));
            } else {
                assertThat(used.get("uid")).isEqualTo(source.get("uid"));
                assertThat(used.get("type")).isEqualTo(source.get("type"));
            }
        });
        assertThat(dashboard.findValuesAsString("expr")).isNotEmpty().noneMatch(query -> query.contains("vector("));
    }

    @Test
    void provisioningFindsPrometheusAndTheThreeDashboards() throws IOException {
        JsonNode provider = Ops.yaml(Ops.GRAFANA.resolve("provisioning/dashboards/pricemill.yml"));
        JsonNode prometheus = Ops.yaml(Ops.PROMETHEUS.resolve("prometheus.yml"));

        assertThat(provider.at("/providers/0/options/path").asString()).isEqualTo("/etc/grafana/dashboards");
        assertThat(dataSource().get("url").asString()).isEqualTo("http://prometheus:9090");
        assertThat(dataSource().at("/jsonData/timeInterval"))
                .isEqualTo(prometheus.required("global").required("scrape_interval"));
        assertThat(dashboards().stream().map(file -> read(file).get("uid").asString()))
                .containsExactly("pricemill-overview", "pricemill-pipeline", "pricemill-shop");
    }

    private static JsonNode dataSource() throws IOException {
        return Ops.yaml(Ops.GRAFANA.resolve("provisioning/datasources/prometheus.yml"))
                .at("/datasources/0");
    }

    private static JsonNode read(Path file) {
        return JsonMapper.shared().readTree(file);
    }
}
