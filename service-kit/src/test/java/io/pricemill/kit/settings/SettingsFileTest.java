package io.pricemill.kit.settings;

import static io.pricemill.kit.settings.Configuration.CONTACT;
import static io.pricemill.kit.settings.Configuration.SHOPS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private final Configuration configuration;

    SettingsFileTest(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @Test
    void aContactAndAShopAreEnough() {
        var shop = new ShopSettings(
                "alder",
                URI.create("https://alder.example"),
                null,
                null,
                CrawlSettings.DEFAULTS,
                GateSettings.DEFAULTS);

        assertThat(configuration.load(CONTACT + SHOPS))
                .isEqualTo(new Settings(
                        "mailto:ops@example.com",
                        new ScheduleSettings(ZoneId.systemDefault(), List.of(LocalTime.of(4, 0), LocalTime.of(18, 30))),
                        new SiteSettings("Prices", null, "en", null, null, Duration.ofSeconds(30)),
                        new AlertSettings(null, Duration.ofSeconds(90)),
                        MatchingSettings.DEFAULTS,
                        List.of(shop)));
    }

    @Test
    void everyKeyIsRead() {
        Settings settings = configuration.load("""
                contact: https://example.com/bot
                schedule: { zone: asia/seoul, at: [18:30, 4:00, "04:00"] }
                crawl: { delay: 100ms, retry-waits: [1s, 1m], max-requests: 500, timeout: 5s }
                gate: { min-ratio: 75% }
                site:
                  title: Scent prices
                  url: https://prices.example/scent
                  language: pt_br
                  currency: usd
                  folder: out/../public
                  live-timeout: 2m
                alerts: { discord: "http://127.0.0.1:9000/hook?wait=true", silence: 15s }
                matching: { aliases: [[Chanel, 샤넬]] }
                shops:
                  - { id: alder, url: https://alder.example, platform: JSON_Feed, currency: KRW }
                """);

        var crawl = new CrawlSettings(
                Duration.ofMillis(100),
                List.of(Duration.ofSeconds(1), Duration.ofMinutes(1)),
                500,
                Duration.ofSeconds(5));
        var gate = new GateSettings(new BigDecimal("0.75"));
        assertThat(settings)
                .isEqualTo(new Settings(
                        "https://example.com/bot",
                        new ScheduleSettings(
                                ZoneId.of("Asia/Seoul"), List.of(LocalTime.of(4, 0), LocalTime.of(18, 30))),
                        new SiteSettings(
                                "Scent prices",
                                URI.create("https://prices.example/scent/"),
                                "pt-BR",
                                "USD",
                                configuration.file().resolveSibling("public"),
                                Duration.ofMinutes(2)),
                        new AlertSettings(URI.create("http://127.0.0.1:9000/hook?wait=true"), Duration.ofSeconds(15)),
                        new MatchingSettings(List.of(List.of("Chanel", "샤넬"))),
                        List.of(new ShopSettings(
                                "alder", URI.create("https://alder.example"), "json-feed", "KRW", crawl, gate))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"delay: 0s, min-ratio: 0.5", "crawl: {delay: 0s}, gate: {min-ratio: 0.5}"})
    void aShopOverridesKeyByKey(String overrides) {
        List<ShopSettings> shops =
                configuration.load(CONTACT + """
                crawl: {delay: 5s, max-requests: 7}
                shops:
                  - {id: a, url: https://a.example, %s}
                  - {id: b, url: https://b.example}
                """.formatted(overrides)).shops();

        assertThat(shops).extracting(shop -> shop.crawl().delay().toSeconds()).containsExactly(0L, 5L);
        assertThat(shops).extracting(shop -> shop.crawl().maxRequests()).containsExactly(7, 7);
        assertThat(shops).extracting(shop -> shop.gate().minRatio().toString()).containsExactly("0.5", "0.8");
    }

    @Test
    void ownKeysBeatMergedOnesAndEarlierMergesBeatLaterOnes() {
        ShopSettings shop = configuration.load(CONTACT + """
                x-slow: &slow {delay: 9s, currency: EUR, max-requests: 1}
                x-korean: &korean {currency: KRW}
                shops:
                  - {max-requests: 2, <<: [*korean, *slow], id: a, url: https://a.example}
                """).shops().get(0);

        assertThat(shop.currency()).isEqualTo("KRW");
        assertThat(shop.crawl().delay()).hasSeconds(9);
        assertThat(shop.crawl().maxRequests()).isEqualTo(2);
    }

    @Test
    void emptySectionsKeepTheDefaults() {
        assertThat(configuration.loadWith("crawl:\ngate: {}\nsite: ~\nalerts:\n  discord:"))
                .isEqualTo(configuration.loadWith(""));
    }

    @Test
    void keysMayHaveAnyCaseAndUnderscores() {
        assertThat(configuration
                        .loadWith("CRAWL: {Max_Requests: 20_001}")
                        .shops()
                        .get(0)
                        .crawl()
                        .maxRequests())
                .isEqualTo(20_001);
    }

    @Test
    void oneTimeNeedsNoList() {
        assertThat(configuration.loadWith("schedule: {at: 6:05}").schedule().at())
                .containsExactly(LocalTime.of(6, 5));
    }

    @Test
    void anEmptyListOfWaitsMeansNoRetries() {
        assertThat(configuration
                        .loadWith("crawl: {retry-waits: []}")
                        .shops()
                        .get(0)
                        .crawl()
                        .retryWaits())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"no", "007", "1e3", "1.10", "향수", "हिंदी", "_a.b-c"})
    void anIdStaysAsTyped(String id) {
        assertThat(configuration
                        .load(CONTACT + "shops: [{url: https://a.example, id: " + id + "}]")
                        .shop(id))
                .isPresent();
    }

    @Test
    void aShopOverridesTheGateKeyByKeyAndUnsetCountsFollowItsRatio(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("gate.yml"), """
                contact: ops@example.com
                gate: { accept-after: 3, min-id-ratio: 60%, move-offers: 50 }
                shops:
                  - { id: alder, url: "https://alder.example", max-currency-ratio: 0 }
                  - { id: birch, url: "https://birch.example", gate: { min-ratio: 0.4, accept-after: off, move-factor: off } }
                """);
        List<ShopSettings> shops = SettingsFile.load(file, Map.of(), List.of()).shops();

        assertThat(shops.get(0).gate())
                .returns(3, GateSettings::acceptAfter)
                .returns(new BigDecimal("0.7"), GateSettings::peakRatio)
                .returns(BigDecimal.ZERO, GateSettings::maxCurrencyRatio)
                .returns(50, gate -> gate.priceMove().offers());
        assertThat(shops.get(1).gate())
                .returns(0, GateSettings::acceptAfter)
                .returns(new BigDecimal("0.35"), GateSettings::peakRatio)
                .returns(new BigDecimal("0.6"), GateSettings::idRatio)
                .returns(true, gate -> gate.priceMove().isOff());
    }

    @Test
    void withNoPlatformNamesAnyIsAccepted() throws IOException {
        Files.writeString(configuration.file(), CONTACT + "shops: [{id: a, url: https://a.example, platform: My_Own}]");

        assertThat(SettingsFile.load(configuration.file(), Map.of(), List.of())
                        .shops()
                        .get(0)
                        .platform())
                .isEqualTo("my-own");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void filesSavedOnWindowsAreRead(String charset) throws IOException {
        String yaml = ("\uFEFFsite: {title: 향수}\n" + CONTACT + SHOPS).replace("\n", "\r\n");
        Files.writeString(configuration.file(), yaml, Charset.forName(charset));

        assertThat(configuration.load().site().title()).isEqualTo("향수");
    }
}
