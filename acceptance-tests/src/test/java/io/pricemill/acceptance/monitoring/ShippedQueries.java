package io.pricemill.acceptance.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.boot.convert.DurationStyle;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Asks a Prometheus everything that the dashboards, the rules and the manual name. */
public record ShippedQueries(RealPrometheus prometheus) {
    private static final Pattern SELECTOR = Pattern.compile("\\b(up|pricemill_\\w+)\\b(\\{[^}]*})?");
    private static final Pattern LABEL_VALUES = Pattern.compile("label_values\\((.+), (\\w+)\\)");
    private static final Pattern METRIC = Pattern.compile("pricemill_\\w+");

    /** The shop dashboard is tried for each shop that its variable offers, which must be these. */
    public void assertThatAllReturnData(List<String> shops) throws IOException, InterruptedException {
        for (Path file : Ops.dashboards()) {
            JsonNode dashboard = JsonMapper.shared().readTree(file);
            JsonNode variables = dashboard.at("/templating/list");
            if (variables.isEmpty()) {
                askPanels(dashboard, query -> query);
            }
            for (JsonNode variable : variables) {
                assertThat(choicesOf(variable)).containsExactlyInAnyOrderElementsOf(shops);
                for (String shop : shops) {
                    askPanels(
                            dashboard,
                            query -> query.replace("$" + variable.get("name").asString(), shop));
                }
            }
        }
        askRules();
        compareWithManual();
    }

    private List<String> choicesOf(JsonNode variable) throws IOException, InterruptedException {
        Matcher query = LABEL_VALUES.matcher(variable.get("query").asString());
        assertThat(query.matches()).as("%s", variable).isTrue();
        return texts(prometheus.api("label/" + query.group(2) + "/values", Map.of("match[]", query.group(1))));
    }

    private void askPanels(JsonNode dashboard, UnaryOperator<String> withVariables)
            throws IOException, InterruptedException {
        Duration range = DurationStyle.detectAndParse(
                dashboard.at("/time/from").asString().replace("now-", ""));
        for (JsonNode panel : dashboard.get("panels")) {
            for (JsonNode target : panel.path("targets")) {
                String query = withVariables.apply(target.get("expr").asString());
                List<Double> values = target.get("instant").asBoolean()
                        ? prometheus.values(query)
                        : valuesOver(range, panel.get("interval").asString(), query);
                assertThat(values).as("%s: %s", panel.get("title"), query).anyMatch(Double::isFinite);
            }
        }
    }

    /** As Grafana asks for a graph, at the panel's shortest interval. */
    private List<Double> valuesOver(Duration range, String interval, String query)
            throws IOException, InterruptedException {
        Instant now = Instant.now();
        Map<String, String> parameters = Map.of(
                "query", query.replace("$__interval", interval),
                "start", now.minus(range).toString(),
                "end", now.toString(),
                "step", interval);
        return prometheus.api("query_range", parameters).findValues("values").stream()
                .flatMap(JsonNode::valueStream)
                .map(RealPrometheus::number)
                .toList();
    }

    private void askRules() throws IOException, InterruptedException {
        for (JsonNode rule : Ops.rules()) {
            List<String> selectors = matches(SELECTOR, rule.get("expr").asString());
            assertThat(selectors).isNotEmpty();
            for (String selector : selectors) {
                assertThat(prometheus.values(selector))
                        .as("%s: %s", rule.get("alert"), selector)
                        .anyMatch(Double::isFinite);
            }
        }
        assertThat(prometheus.api("rules", Map.of()).findValuesAsString("health"))
                .hasSameSizeAs(Ops.rules())
                .containsOnly("ok");
    }

    private void compareWithManual() throws IOException, InterruptedException {
        List<String> scraped = texts(prometheus.api("label/__name__/values", Map.of()));
        assertThat(scraped)
                .filteredOn(METRIC.asMatchPredicate())
                .as("the metrics in docs/metrics.md")
                .hasSameElementsAs(matches(METRIC, Ops.manual()));
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
