package io.pricemill.acceptance.monitoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pricemill.acceptance.support.Program;
import io.pricemill.model.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class PrometheusRulesTest {
    @TempDir
    Path folder;

    @Test
    void promtoolAcceptsTheConfiguration() throws Exception {
        assertThat(promtool("check", "config", "prometheus.yml"))
                .contains(Ops.rules().size() + " rules found");
    }

    @Test
    void theRulesPassTheirUnitTests() throws Exception {
        assertThat(promtool("test", "rules", "rules.test.yml")).contains("SUCCESS");
    }

    @Test
    void everyRuleIsTestedBothFiringAndQuiet() throws IOException {
        Set<String> firing = new HashSet<>();
        Set<String> quiet = new HashSet<>();
        for (JsonNode test : Ops.yaml(Ops.PROMETHEUS.resolve("rules.test.yml")).get("tests")) {
            for (JsonNode check : test.get("alert_rule_test")) {
                (check.get("exp_alerts").isEmpty() ? quiet : firing)
                        .add(check.get("alertname").asString());
            }
        }

        List<String> alerts =
                Ops.rules().stream().map(rule -> rule.get("alert").asString()).toList();
        assertThat(firing).containsExactlyInAnyOrderElementsOf(alerts);
        assertThat(quiet).containsExactlyInAnyOrderElementsOf(alerts);
    }

    @Test
    void everyRulePointsToItsOwnRunbookEntry() throws IOException {
        List<String> runbook = Files.readAllLines(Program.ROOT.resolve("docs/runbook.md"));
        for (JsonNode rule : Ops.rules()) {
            String alert = rule.get("alert").asString();
            assertThat(rule.at("/annotations/runbook").asString())
                    .isEqualTo("docs/runbook.md#" + alert.toLowerCase(Locale.ROOT));
            assertThat(runbook).contains("### " + alert);
        }
    }

    @Test
    void everyServiceIsScrapedUnderItsNameInComposeAndCollectorsThroughDns() throws IOException {
        JsonNode compose = Ops.yaml(Program.ROOT.resolve("docker-compose.yml")).get("services");
        Map<String, JsonNode> jobs = new HashMap<>();
        Ops.yaml(Ops.PROMETHEUS.resolve("prometheus.yml"))
                .get("scrape_configs")
                .forEach(job -> jobs.put(job.get("job_name").asString(), job));

        assertThat(jobs).hasSameSizeAs(Service.values());
        for (Service service : Service.values()) {
            String name = service.code();
            String port = compose.get(name).at("/environment/PRICEMILL_PORT").asString();
            if (service == Service.COLLECTOR) {
                JsonNode dns = jobs.get(name).at("/dns_sd_configs/0");
                assertThat(dns.at("/names/0").asString()).isEqualTo(name);
                assertThat(dns.get("type").asString()).isEqualTo("A");
                assertThat(dns.get("port").asString()).isEqualTo(port);
            } else {
                assertThat(jobs.get(name).at("/static_configs/0/targets/0").asString())
                        .isEqualTo(name + ":" + port);
            }
        }
    }

    private String promtool(String verb, String noun, String file) throws Exception {
        assumeTrue(Ops.has("promtool"), "Skipped: promtool is missing. Install Debian's prometheus.");
        List<String> command =
                List.of("promtool", verb, noun, Ops.PROMETHEUS.resolve(file).toString());
        return new Program(folder, Map.of(), command).exitsWith(0).out();
    }
}
