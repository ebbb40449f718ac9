package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.pages.Call;
import io.pricemill.simulator.pages.FakePages;
import io.pricemill.simulator.pages.PagesReplies;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An operator deploys to Cloudflare Pages, goes back to an earlier build, and previews the site. */
class DeployingTest {
    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final FakePages pages = new FakePages();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(Items.numbered(10));

    private Operator operator;

    @BeforeEach
    void sitDown() throws IOException {
        operator = new Operator(folder).with("CLOUDFLARE_API_TOKEN", FakePages.TOKEN);
        String site = """
                site:
                  url: %s
                  live-timeout: 500ms
                  deploy:
                    cloudflare: { account: %s, project: %s, api: '%s', token: ${CLOUDFLARE_API_TOKEN} }
                """.formatted(pages.url(), FakePages.ACCOUNT, FakePages.PROJECT, pages.api());
        operator.configure(discord, site, Operator.shop("alder", alder));
    }

    @Test
    void aSiteThatStaysOldAlertsAndRollbackRestoresTheLastGoodBuild() throws Exception {
        operator.withServers(TestServers.newDatabase(), TestServers.broker());
        pages.replyNext(Call.UPLOAD_TOKEN, PagesReplies.gatewayError(502));
        assertThat(operator.types("run", "--once").exitsWith(0).err()).contains("HTTP 502. Going on");
        String good = liveBuild();
        assertThat(operator.siteStatus().get("build").asString()).isEqualTo(good);

        pages.freezeSite(true);
        pages.replyNext(Call.UPLOAD_TOKEN, PagesReplies.error(403, 10_000, "Authentication error"));
        try (Program running = operator.types("run")) {
            running.awaitLine("Site:");
            await().atMost(Program.PATIENCE).until(() -> running.err().contains("site.deploy.cloudflare.token"));
            operator.types("rematch", "--apply").exitsWith(1);
            awaitAlert("Site live check failed");
            assertThat(liveBuild()).isEqualTo(good);

            pages.freezeSite(false);
            assertThat(liveBuild()).isNotEqualTo(good);
            assertThat(operator.types("rollback").exitsWith(0).out()).contains("Restored build " + good);
            assertThat(liveBuild()).isEqualTo(good);
            awaitAlert("Recovered: Site live check failed");
        }
    }

    @Test
    void aBadTokenStopsASingleRunBeforeItStarts() throws Exception {
        Program refused =
                operator.with("CLOUDFLARE_API_TOKEN", "a-wrong-secret").types("run", "--once");

        assertThat(refused.exitsWith(2).err())
                .contains("site.deploy.cloudflare.token")
                .doesNotContain("a-wrong-secret");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void servePreviewsTheFolderAndStartsNothingElse() throws Exception {
        operator = new Operator(folder); // With no token.
        assertThat(operator.types("serve").exitsWith(1).err()).contains("There is no site", "run --once");
        Files.writeString(Files.createDirectories(folder.resolve("data/site")).resolve("index.html"), "home");
        Files.writeString(folder.resolve("other.yml"), """
                contact: mailto:ops@example.com
                site: { url: "https://prices.example/my%20prices" }
                shops: [{ id: alder, url: "https://alder.example" }]
                """);
        try (Program serving = operator.types("serve", "--port", "0", "--config", "other.yml")) {
            String site = serving.awaitLine("Site:");
            assertThat(site).endsWith("/my%20prices/");
            assertThat(Web.get(site)).isEqualTo("home");
        }

        try (Program serving = operator.types("serve", "--port", "0")) {
            String site = serving.awaitLine("Site:");
            assertThat(Web.get(site)).isEqualTo("home");
            Program second = operator.types(
                    "serve", "--port", String.valueOf(URI.create(site).getPort()));
            assertThat(second.exitsWith(1).err()).contains("Give --port another");
            serving.stop().exitsWith(0);
        }
        assertThat(folder.resolve("data").toFile().list()).containsExactly("site");
    }

    private String liveBuild() throws Exception {
        return Web.json(pages.url() + "status.json").get("build").asString();
    }

    private void awaitAlert(String title) {
        await().atMost(Program.PATIENCE)
                .untilAsserted(() -> assertThat(discord.messages()).anyMatch(message -> message.contains(title)));
    }
}
