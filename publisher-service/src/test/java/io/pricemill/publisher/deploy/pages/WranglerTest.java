package io.pricemill.publisher.deploy.pages;

import static io.pricemill.simulator.pages.FakePages.ACCOUNT;
import static io.pricemill.simulator.pages.FakePages.PROJECT;
import static io.pricemill.simulator.pages.FakePages.TOKEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.publisher.deploy.Folders;
import io.pricemill.publisher.deploy.command.CommandHost;
import io.pricemill.simulator.pages.FakePages;
import java.net.URLConnection;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the simulated Pages, and Pricemill's upload, against Cloudflare's own client. */
class WranglerTest {
    private static final String WRANGLER = System.getenv("WRANGLER");
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String DEPLOY = """
            node "$WRANGLER" pages deploy "$PRICEMILL_SITE" --project-name=%s --branch=main > said 2>&1 || true
            """.formatted(PROJECT);

    @AutoClose
    private final FakePages pages = new FakePages();

    @TempDir
    Path home;

    @Test
    void wranglerDeploysToTheFakeAndAgreesWithPricemillOnEveryFile() throws Exception {
        String absent = "WRANGLER does not name wrangler.js: .ci/run installs it";
        assumeTrue(WRANGLER != null || "true".equals(System.getenv("CI")), absent);
        assertThat(WRANGLER).as(absent).isNotNull();
        Path site = Folders.write(
                home.resolve("site"),
                Map.of(
                        "index.html", "<p>향수",
                        "p/a b.html", "<p>향수",
                        "data/v1/a.min.JSON", "[]",
                        "empty.txt", "",
                        "LICENSE", "text",
                        "data/.hidden", "hidden",
                        "_headers", "/*\n  X-From: rules\n"));

        new CommandHost(new DeploySettings.Command(DEPLOY, home, PATIENCE), onlyLoopback()).upload("b1", site);

        // wrangler also exits with 0 when it never saw the deployment succeed.
        assertThat(home.resolve("said")).content().contains("Uploaded 6 files", "Take a peek");
        URLConnection page = pages.url().resolve("p/a%20b").toURL().openConnection();
        assertThat(page.getHeaderField("X-From")).isEqualTo("rules");
        assertThat(page.getInputStream()).hasBinaryContent("<p>향수".getBytes(UTF_8));

        Map<String, String> wranglers = pages.manifest();
        int uploaded = pages.uploadedFiles();
        new PagesHost(new DeploySettings.Cloudflare(ACCOUNT, PROJECT, TOKEN, pages.api(), List.of(), PATIENCE))
                .upload("b1", site);
        assertThat(pages.manifest()).isNotSameAs(wranglers).isEqualTo(wranglers);
        assertThat(pages.uploadedFiles()).isEqualTo(uploaded);
    }

    /** No login, proxy, metrics or update check. After a crash it looks for an update anyway, at npm_registry. */
    private Map<String, String> onlyLoopback() {
        return Map.of(
                "PATH",
                System.getenv("PATH"),
                "HOME",
                home.toString(),
                "WRANGLER",
                WRANGLER,
                "CLOUDFLARE_API_BASE_URL",
                pages.api().toString().replaceFirst("/$", ""),
                "CLOUDFLARE_API_TOKEN",
                TOKEN,
                "CLOUDFLARE_ACCOUNT_ID",
                ACCOUNT,
                "WRANGLER_SEND_METRICS",
                "false",
                "WRANGLER_SEND_ERROR_REPORTS",
                "false",
                "WRANGLER_HIDE_BANNER",
                "true",
                "npm_registry",
                pages.api().resolve("/npm/").toString());
    }
}
