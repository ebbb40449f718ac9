package io.pricemill.publisher.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewServerTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final String FOREVER = "public, max-age=31536000, immutable";

    @TempDir
    static Path data;

    private static PreviewServer preview;

    @BeforeAll
    static void serveASite() throws IOException {
        for (String name : List.of("index.html", "404.html", "a.html", "a b.html", "d/index.html", "p/404.html")) {
            write("site/" + name, name);
        }
        for (String extension : List.of("json", "xml", "atom", "js", "css", "svg", "webp")) {
            write("site/data/x." + extension, "x".repeat(500));
        }
        write("site/_headers", """
                # a comment: not a header
                /*
                  Content-Security-Policy: default-src 'self'; img-src https:
                  X-Joined: all
                /data/:name
                  cache-control: %s
                  X-Joined: data
                  ! Referrer-Policy
                """.formatted(FOREVER));
        write("pictures/ab/cd.webp", "picture");
        write("private.txt", "private");
        var images = new Mount("/images/", data.resolve("pictures"), "max-age=60");
        preview = PreviewServer.start(data.resolve("site"), "/prices", 0, List.of(images));
    }

    @AfterAll
    static void stop() {
        preview.close();
    }

    @ParameterizedTest
    @CsvSource({
        "'', 200, index.html",
        "a, 200, a.html",
        "a%20b, 200, a b.html",
        "d/, 200, d/index.html",
        "nothing, 404, 404.html",
        "data/, 404, 404.html",
        "data/x.json/, 404, 404.html",
        "p/deep/nothing, 404, p/404.html",
        "_headers, 404, 404.html",
        "images/ab/cd.webp, 200, picture",
        "images/ab/, 404, 404.html"
    })
    void findsFilesAsPagesDoes(String path, int status, String content) throws Exception {
        HttpResponse<byte[]> response = get(path);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).asString(UTF_8).isEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource({"a.html?q=1, a?q=1", "a/, a", "a%20b.html, a%20b", "d, d/", "d/index.html, d/", "index, ''"})
    void redirectsToTheFinalForm(String path, String target) throws Exception {
        HttpResponse<byte[]> response = get(path);

        assertThat(response.statusCode()).isEqualTo(308);
        assertThat(response.headers().allValues("Location")).containsExactly("/prices/" + target);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../private.txt", "%2e%2e/private.txt", "images/../../private.txt", "..%2fprivate.txt"})
    void servesNothingFromOutsideItsFolders(String path) throws Exception {
        assertThat(get(path).statusCode()).isIn(400, 404);
    }

    @ParameterizedTest
    @CsvSource({
        "json, application/json",
        "xml, application/xml",
        "atom, application/atom+xml",
        "js, text/javascript;charset=UTF-8",
        "css, text/css;charset=UTF-8",
        "svg, image/svg+xml"
    })
    void namesAndCompressesText(String extension, String type) throws Exception {
        HttpResponse<byte[]> response = get("data/x." + extension, "Accept-Encoding", "gzip");

        assertThat(response.headers().allValues("Content-Type")).containsExactly(type);
        assertThat(new GZIPInputStream(new ByteArrayInputStream(response.body())))
                .hasContent("x".repeat(500));
    }

    @Test
    void leavesPicturesAsTheyAre() throws Exception {
        HttpResponse<byte[]> response = get("data/x.webp", "Accept-Encoding", "gzip");

        assertThat(response.headers().allValues("Content-Type")).containsExactly("image/webp");
        assertThat(response.body()).hasSize(500);
    }

    @Test
    void appliesTheSitesHeaders() throws Exception {
        assertThat(get("a").headers().map())
                .containsEntry("Content-Security-Policy", List.of("default-src 'self'; img-src https:"))
                .containsEntry("Cache-Control", List.of("public, max-age=0, must-revalidate"));
        assertThat(get("data/x.json").headers().map())
                .containsEntry("Cache-Control", List.of(FOREVER))
                .containsEntry("X-Joined", List.of("all, data"))
                .doesNotContainKey("Referrer-Policy");
        assertThat(get("data/gone.json").headers().allValues("Cache-Control")).containsExactly("no-store");
        assertThat(get("images/ab/cd.webp").headers().allValues("Cache-Control"))
                .containsExactly("max-age=60");
    }

    @Test
    void dropsTheRulesAndLinesThatPagesDrops() {
        String file =
                "/a\n X-Long: " + "x".repeat(2000) + "\n X-Kept: 1\n" + "/b\n X: 1\n".repeat(99) + "/a\n X-Late: 1";

        assertThat(new HeaderRules(file).appliedTo("/a", Map.of())).containsOnlyKeys("X-Kept");
    }

    @Test
    void answersNotModifiedUntilTheContentChanges() throws Exception {
        write("site/status.json", "1");
        String tag = get("status.json").headers().firstValue("ETag").orElseThrow();
        assertThat(get("status.json", "If-None-Match", tag).statusCode()).isEqualTo(304);

        write("site/status.json", "2");
        assertThat(get("status.json", "If-None-Match", tag).statusCode()).isEqualTo(200);
    }

    @Test
    void aSiteWithNoErrorPageFallsBackToItsIndex() {
        assertThat(Route.to("/data/x.json", "/index.html"::equals)).isEqualTo(new Route.File("/index.html"));
        assertThat(Route.to("/", path -> false)).isEqualTo(new Route.Nothing());
    }

    private static HttpResponse<byte[]> get(String path, String... header) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(preview.url() + path));
        if (header.length > 0) {
            request.headers(header);
        }
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    private static void write(String name, String content) throws IOException {
        Files.createDirectories(data.resolve(name).getParent());
        Files.writeString(data.resolve(name), content, UTF_8);
    }
}
