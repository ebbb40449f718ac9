package io.pricemill.simulator.pages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.Client;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class FakePagesTest {
    private static final String PROJECT = "accounts/" + FakePages.ACCOUNT + "/pages/projects/" + FakePages.PROJECT;
    private static final String HELLO = "f0b3413d4cabb000327fad369003d6a5";

    @AutoClose
    private final FakePages pages = new FakePages();

    @Test
    void eachTokenWorksOnlyInItsPlace() {
        assertThat(upload(FakePages.TOKEN, List.of(hello())).statusCode()).isEqualTo(401);
        assertThat(Client.send(request(PROJECT, uploadToken())).statusCode()).isEqualTo(403);
    }

    @Test
    void anUploadIsLimitedInFilesAndBytes() {
        assertThat(upload(uploadToken(), Collections.nCopies(2000, hello())).statusCode())
                .isEqualTo(200);
        assertThat(upload(uploadToken(), Collections.nCopies(2001, hello())).statusCode())
                .isEqualTo(400);
        assertThat(store(List.of(file(new byte[(25 << 20) + 1])))).isEqualTo(400);
        assertThat(store(Collections.nCopies(41, file(new byte[1 << 20])))).isEqualTo(400);
    }

    @Test
    void aManifestNamesAtMostTwentyThousandUploadedFilesByTheirRightHashes() {
        assertThat(deploy(1, "txt", "main")).isEqualTo(400);
        upload(uploadToken(), List.of(hello()));
        assertThat(deploy(1, "json", "main")).isEqualTo(400);
        assertThat(deploy(20_001, "txt", "main")).isEqualTo(400);
        assertThat(deploy(1, "txt", "draft")).isEqualTo(200);
        assertThat(pages.manifest()).isEmpty();

        assertThat(deploy(20_000, "txt", "main")).isEqualTo(200);
        assertThat(Client.get(pages.url(), "19999.txt").body()).isEqualTo("hello");
    }

    @ParameterizedTest
    @CsvSource({
        "/, 200, /index.html",
        "/a, 200, /a.html",
        "/d/, 200, /d/index.html",
        "/a.html?q=1, 308, /a?q=1",
        "/a/, 308, /a",
        "/d, 308, /d/",
        "/d/index.html, 308, /d/",
        "/index, 308, /",
        "/d/deep/missing.json, 404, /d/404.html",
        "/missing.json, 200, /index.html"
    })
    void servesAsPagesDoes(String target, int status, String fileOrLocation) {
        Map<String, Response> files = new HashMap<>();
        for (String file : List.of("/index.html", "/a.html", "/d/index.html", "/d/404.html")) {
            files.put(file, Response.html(200, file));
        }
        var site = new ServedSite(Map.of(), files, "/*\n X-Rule: one\n/*\n X-Rule: two\n/:other/x\n X-Rule: no");

        Response response = site.answer(new Request("GET", target, Map.of(), "", Instant.EPOCH, 0));

        assertThat(response.status()).isEqualTo(status);
        assertThat(response.headers().getOrDefault("location", new String(response.body())))
                .isEqualTo(fileOrLocation);
        assertThat(response.headers()).containsEntry("x-rule", "one, two");
    }

    private static Object hello() {
        return file("hello".getBytes());
    }

    private static Object file(byte[] content) {
        String value = Base64.getEncoder().encodeToString(content);
        return Map.of("key", HELLO, "value", value, "metadata", Map.of("contentType", "text/plain"), "base64", true);
    }

    private static int store(List<Object> files) {
        return new Assets().upload(JsonMapper.shared().valueToTree(files)).status();
    }

    private String uploadToken() {
        return Client.json(Client.send(request(PROJECT + "/upload-token", FakePages.TOKEN)))
                .at("/result/jwt")
                .asString();
    }

    private HttpResponse<String> upload(String token, List<Object> files) {
        return post(
                "pages/assets/upload",
                token,
                "application/json",
                JsonMapper.shared().writeValueAsString(files));
    }

    private int deploy(int files, String extension, String branch) {
        String manifest = IntStream.range(0, files)
                .mapToObj(number -> "\"/" + number + "." + extension + "\":\"" + HELLO + '"')
                .collect(joining(",", "{", "}"));
        String field = "--cut\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n";
        String form = field.formatted("manifest", manifest) + field.formatted("branch", branch) + "--cut--\r\n";
        return post(PROJECT + "/deployments", FakePages.TOKEN, "multipart/form-data; boundary=cut", form)
                .statusCode();
    }

    private HttpResponse<String> post(String path, String token, String type, String body) {
        return Client.send(
                request(path, token).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private HttpRequest.Builder request(String path, String token) {
        return HttpRequest.newBuilder(pages.api().resolve(path)).header("Authorization", "Bearer " + token);
    }
}
