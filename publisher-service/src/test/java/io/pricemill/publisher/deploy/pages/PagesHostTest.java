package io.pricemill.publisher.deploy.pages;

import static io.pricemill.simulator.pages.FakePages.ACCOUNT;
import static io.pricemill.simulator.pages.FakePages.PROJECT;
import static io.pricemill.simulator.pages.FakePages.TOKEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.Folders;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.pages.Call;
import io.pricemill.simulator.pages.FakePages;
import io.pricemill.simulator.pages.PagesReplies;
import io.pricemill.simulator.pages.Stage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class PagesHostTest {
    private static final HttpClient VISITOR = HttpClient.newHttpClient();

    @AutoClose
    private final FakePages pages = new FakePages();

    @TempDir
    Path site;

    private List<Duration> waits = Collections.nCopies(6, Duration.ZERO);
    private Duration timeout = Duration.ofMinutes(1);

    @BeforeEach
    void build() throws IOException {
        Folders.write(
                site,
                Map.of(
                        "index.html", "home",
                        "data/a.json", "[\"향수\"]",
                        "data/same-as-a.json", "[\"향수\"]",
                        "_headers", "/data/*\n  Cache-Control: no-store\n"));
    }

    @Test
    void theSiteIsServedWithItsTypesAndHeaders() throws Exception {
        deploy();

        HttpResponse<String> data = visit("data/same-as-a.json");
        assertThat(data.body()).isEqualTo("[\"향수\"]");
        assertThat(data.headers().map())
                .containsEntry("Content-Type", List.of("application/json"))
                .containsEntry("Cache-Control", List.of("no-store"));
        assertThat(pages.manifest()).containsOnlyKeys("/index.html", "/data/a.json", "/data/same-as-a.json");
    }

    @Test
    void eachDeployTakesAFreshTokenAndUploadsOnlyWhatChanged() throws Exception {
        PagesHost host = host(ACCOUNT, PROJECT, TOKEN);
        host.upload("b1", site);
        assertThat(pages.uploadedFiles()).isEqualTo(2);

        Files.writeString(site.resolve("data/a.json"), "[]");
        Files.delete(site.resolve("data/same-as-a.json"));
        host.upload("b2", site);

        assertThat(pages.uploadedFiles()).isEqualTo(3);
        assertThat(pages.calls()).filteredOn(Call.UPLOAD_TOKEN::equals).hasSize(2);
        assertThat(pages.manifest()).containsOnlyKeys("/index.html", "/data/a.json");
        assertThat(visit("data/a.json").body()).isEqualTo("[]");
    }

    @Test
    void hashesAreWranglers() throws Exception {
        byte[] ones = new byte[100];
        Arrays.fill(ones, (byte) 0xFF);
        Files.write(site.resolve("ff.bin"), ones);
        Folders.write(site, Map.of("hello.txt", "hello", "empty.txt", ""));

        deploy();

        assertThat(pages.manifest())
                .containsEntry("/hello.txt", "f0b3413d4cabb000327fad369003d6a5")
                .containsEntry("/empty.txt", "f9bc91770fa5e997cbd47fba833629fc")
                .containsEntry("/ff.bin", "2b80635a262cb73b64137f95c638d4b3");
    }

    @Test
    void anExpiredUploadTokenIsRenewedEvenWithNoRetries() throws Exception {
        waits = List.of();
        pages.expireUploadTokensAfter(1);

        deploy();

        assertThat(pages.calls()).filteredOn(Call.UPLOAD_TOKEN::equals).hasSize(3);
        assertThat(visit("").body()).isEqualTo("home");
    }

    @Test
    void tokensThatNeverWorkAreNotRenewedForever() {
        pages.expireUploadTokensAfter(0);

        assertThatThrownBy(this::deploy).hasMessageContaining("HTTP 403 (Expired JWT)");
        assertThat(pages.calls()).filteredOn(Call.UPLOAD_TOKEN::equals).hasSize(waits.size() + 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"UPLOAD_TOKEN", "CHECK_MISSING", "UPLOAD", "CREATE", "STATUS"})
    void passingFailuresAreRetried(Call call) throws Exception {
        pages.replyNext(
                call,
                PagesReplies.gatewayError(524),
                PagesReplies.unknownError(),
                PagesReplies.rateLimited(0),
                PagesReplies.badUploadToken(),
                Response.html(200, "<p>Sign in to this network"),
                PagesReplies.success(List.of()).delivered(Response.Delivery.BROKEN));

        deploy();

        assertThat(visit("").body()).isEqualTo("home");
    }

    @Test
    void anUploadThatKeepsFailingLeavesTheSiteAsItWas() throws Exception {
        deploy();
        Files.writeString(site.resolve("index.html"), "new");
        waits = List.of(Duration.ZERO);
        pages.replyNext(Call.UPLOAD, PagesReplies.gatewayError(502), PagesReplies.gatewayError(502));

        assertThatThrownBy(this::deploy).hasMessage("Cloudflare, asked to take files, answered HTTP 502.");
        assertThat(visit("").body()).isEqualTo("home");
    }

    @Test
    void aRefusalIsNotRetriedAndNeverRepeatsTheToken() {
        pages.replyNext(Call.CREATE, PagesReplies.error(400, 8_000_096, "Bad manifest from " + TOKEN));

        assertThatThrownBy(this::deploy).message().contains("Bad manifest").doesNotContain(TOKEN);
        assertThat(pages.calls()).containsOnlyOnce(Call.CREATE);
    }

    @Test
    void failingToRememberTheFilesDoesNotStopTheDeploy() throws Exception {
        waits = List.of();
        pages.replyNext(Call.UPSERT_HASHES, PagesReplies.unknownError());

        deploy();

        assertThat(visit("").body()).isEqualTo("home");
    }

    @Test
    void aRateLimitLongerThanTheTimeoutEndsTheDeployAtOnce() {
        pages.replyNext(Call.CHECK_MISSING, PagesReplies.rateLimited(300));

        assertThatThrownBy(this::deploy).hasMessageContainingAll("site.deploy.timeout", "HTTP 429");
        assertThat(pages.calls()).containsOnlyOnce(Call.CHECK_MISSING);
    }

    @Test
    void aStalledAnswerEndsWithTheTimeout() {
        timeout = Duration.ofSeconds(1);
        pages.replyNext(Call.UPLOAD_TOKEN, PagesReplies.success("x").delivered(Response.Delivery.STALLED));

        assertThatThrownBy(this::deploy).hasMessageContainingAll("site.deploy.timeout", "did not answer");
    }

    @Test
    void onlyTheLastStagesSuccessCounts() throws Exception {
        pages.nextDeploymentGoesThrough(
                new Stage("build", "success"), new Stage("deploy", "active"), new Stage("deploy", "success"));

        deploy();

        assertThat(pages.calls()).filteredOn(Call.STATUS::equals).hasSize(3);
    }

    @Test
    void aFailedDeploymentIsExplainedByItsLog() {
        pages.nextDeploymentGoesThrough(new Stage("deploy", "failure"));

        assertThatThrownBy(this::deploy).hasMessageContainingAll("deploy: failure", FakePages.LAST_LOG_LINE);
    }

    @Test
    void aPreviewIsNoDeploy() {
        pages.replyNext(Call.CREATE, PagesReplies.success(Map.of("id", "1", "environment", "preview")));

        assertThatThrownBy(this::deploy).hasMessageContaining("production branch");
    }

    @Test
    void aSitePastTheLimitsIsRefusedBeforeAnyCall() throws IOException {
        try (var big = new RandomAccessFile(site.resolve("big.json").toFile(), "rw")) {
            big.setLength((25 << 20) + 1);
        }
        assertThatThrownBy(this::deploy).isInstanceOf(OperatorException.class).hasMessageContaining("big.json has");

        for (int file = 5; file <= 20_001; file++) {
            Files.createLink(site.resolve("f" + file), site.resolve("index.html"));
        }
        assertThatThrownBy(this::deploy).hasMessageContaining("20001 files");
        assertThat(pages.calls()).isEmpty();
    }

    @Test
    void batchesAreBoundedInFilesAndInBytes() {
        assertThat(batchSizes(LongStream.generate(() -> 10).limit(4001))).containsExactly(2000, 2000, 1);
        assertThat(batchSizes(LongStream.of(25 << 20, 4 << 20, 4 << 20, 1))).containsExactly(1, 2, 1);
    }

    @ParameterizedTest
    @CsvSource({
        ACCOUNT + "," + PROJECT + ", a-wrong-secret, site.deploy.cloudflare.token",
        "another," + PROJECT + "," + TOKEN + ", site.deploy.cloudflare.account",
        ACCOUNT + ", another," + TOKEN + ", site.deploy.cloudflare.project"
    })
    void badCredentialsNameTheirKey(String account, String project, String token, String key) {
        assertThatThrownBy(host(account, project, token)::tryCredentials)
                .isInstanceOf(UsageException.class)
                .message()
                .contains(key)
                .doesNotContain(token);
    }

    @Test
    void anOutageIsNoVerdictOnTheCredentials() {
        PagesHost host = host(ACCOUNT, PROJECT, TOKEN);
        pages.replyNext(Call.UPLOAD_TOKEN, PagesReplies.gatewayError(403), PagesReplies.unknownError());

        assertThat(host.tryCredentials().orElseThrow()).contains("HTTP 403");
        assertThat(host.tryCredentials().orElseThrow()).contains("HTTP 500");
        assertThat(host.tryCredentials()).isEmpty();
        pages.close();
        assertThat(host.tryCredentials().orElseThrow()).contains("did not answer");
    }

    private List<Integer> batchSizes(LongStream sizes) {
        List<Asset> assets =
                sizes.mapToObj(size -> new Asset("/a", site, size, "")).toList();
        return Batches.of(assets).stream().map(List::size).toList();
    }

    private void deploy() throws Exception {
        host(ACCOUNT, PROJECT, TOKEN).upload("b1", site);
    }

    private PagesHost host(String account, String project, String token) {
        return new PagesHost(new DeploySettings.Cloudflare(account, project, token, pages.api(), waits, timeout));
    }

    private HttpResponse<String> visit(String path) throws Exception {
        return VISITOR.send(
                HttpRequest.newBuilder(pages.url().resolve(path)).build(), HttpResponse.BodyHandlers.ofString());
    }
}
