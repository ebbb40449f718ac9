package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @TempDir
    Path folder;

    @Test
    void showsWeeksOfHistoryAHeldRunAndItsAlertWhoseCommandWorks() throws Exception {
        var operator = new Operator(folder);
        try (Program demo = operator.types("demo")) {
            String console = demo.awaitLine("Console:");
            String site = demo.awaitLine("Site:");

            assertThat(demo.err()).contains("made up", "run held", "has received 1 alert");
            assertThat(Web.get(site)).contains("made-up");
            assertThat(Web.get(console)).contains("held", "delivered");
            assertThat(operator.exports("history", "--data", "demo-data").column("at"))
                    .anyMatch(at -> Instant.parse(at).isBefore(Instant.now().minus(Duration.ofDays(21))));
            assertThat(operator.exports("products", "--data", "demo-data").column("shops"))
                    .contains("4");

            assertThat(Web.json(site + "data/v2/deals.json").get("lists"))
                    .filteredOn(list -> list.get("total").asInt() > 0)
                    .extracting(list -> list.get("kind").asString())
                    .contains("drop", "restock", "arrival");
            assertThat(Web.json(site + "data/v2/manifest.json")
                            .at("/rates/EUR/source")
                            .asString())
                    .isEqualTo("ecb");

            String build = Web.json(site + "status.json").get("build").asString();
            String advice = demo.err()
                    .lines()
                    .filter(line -> line.contains("./pricemill accept"))
                    .findFirst()
                    .orElseThrow();
            operator.types(advice.strip().replace("./pricemill ", "").split(" "))
                    .exitsWith(0);

            assertThat(Web.get(console)).contains("accepted by the operator");
            assertThat(Web.json(site + "status.json").get("build").asString()).isNotEqualTo(build);
            demo.stop().exitsWith(0);
        }
    }

    @Test
    void neverTouchesAFolderThatIsInUse() throws Exception {
        Path prices = Files.createDirectories(folder.resolve("data/postgres"));

        new Operator(folder).types("demo", "--data", "data").exitsWith(2);

        assertThat(prices).exists();
    }
}
