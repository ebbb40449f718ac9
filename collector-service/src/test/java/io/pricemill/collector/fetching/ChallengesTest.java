package io.pricemill.collector.fetching;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.pages.Document;
import io.pricemill.testkit.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengesTest {
    @ParameterizedTest
    @CsvSource({"carolina-datadome.json, DataDome", "samsclub-are-you-human.html, PerimeterX"})
    void aRecordedChallengeIsKnown(String file, String vendor) throws IOException {
        assertThat(vendorOf(Files.readAllBytes(Shared.file("samples/challenge/" + file))))
                .contains(vendor);
    }

    @Test
    void noRecordedProductPageIsTakenForOne() throws IOException {
        try (Stream<Path> pages = Files.list(Shared.file("samples/ground-truth/pages"))) {
            assertThat(pages).isNotEmpty().allSatisfy(page -> {
                try (var html = new GZIPInputStream(Files.newInputStream(page))) {
                    assertThat(vendorOf(html.readAllBytes())).isEmpty();
                }
            });
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<title>Just a moment</title><h1>Just a moment, a novel</h1><p>£8.99</p>",
                "<h1>Fig</h1><p>$5</p><div id=px-captcha></div>",
                "<h1>Contact us</h1><div class=g-recaptcha></div>"
            })
    void aPageThatOnlyCarriesASignIsNone(String html) {
        assertThat(vendorOf(html.getBytes(UTF_8))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<TITLE>Just a Moment...</TITLE> | bot protection",
                "<title>Please verify that you are a human</title> | bot protection",
                "<title>Verify you are human</title> | bot protection",
                "<iframe src=/_Incapsula_Resource></iframe> | Imperva",
                "{\"blockScript\": \"/captcha.js\"} | PerimeterX"
            })
    void aSignIsFoundInAnyCase(String body, String vendor) {
        assertThat(vendorOf(body.getBytes(UTF_8))).contains(vendor);
    }

    @Test
    void aHeaderAloneMayAnnounceOne() {
        var blank = new Document("https://shop.example", null, new byte[0]);

        assertThat(Challenges.vendorOf(Map.of("cf-mitigated", "challenge"), blank))
                .contains("Cloudflare");
    }

    private static Optional<String> vendorOf(byte[] body) {
        return Challenges.vendorOf(Map.of(), new Document("https://shop.example", null, body));
    }
}
