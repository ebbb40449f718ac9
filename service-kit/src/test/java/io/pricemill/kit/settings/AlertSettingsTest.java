package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Target;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlertSettingsTest {
    private Configuration configuration;

    @BeforeEach
    void open(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @Test
    void anAddressForPricesTakesThemFromItsOwnChannelAlone() {
        Settings settings = configuration.loadWith("""
                alerts:
                  discord: https://chat.example/secret-1
                  ntfy: { url: "https://ntfy.example/secret-2/?priority=4", token: Bearer secret-3 }
                  prices: { discord: "https://chat.example/secret-4" }
                """);

        assertThat(settings.alerts().destinations())
                .containsExactly(
                        new Destination(
                                Channel.DISCORD,
                                Destination.Scope.OPERATING,
                                URI.create("https://chat.example/secret-1"),
                                null),
                        new Destination(
                                Channel.DISCORD,
                                Destination.Scope.PRICES,
                                URI.create("https://chat.example/secret-4"),
                                null),
                        new Destination(
                                Channel.NTFY,
                                Destination.Scope.ALL,
                                URI.create("https://ntfy.example/secret-2?priority=4"),
                                "secret-3"));
        assertThat(settings.toString()).doesNotContain("secret");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ntfy: secret                                          | is not a web address
            ntfy: "https://secret.example"                        | does not end in a topic
            ntfy: "https://ntfy.example/secret.topic"             | does not end in a topic
            ntfy: {token: secret}                                 | alerts.ntfy.url: this is required
            webhook: {url: "https://a.example", token: secret é}  | no token may have
            """)
    void aBadChannelIsRefusedWithoutBeingQuoted(String line, String complaint) {
        configuration.refusalWith("alerts: {" + line + "}").contains(complaint).doesNotContain("secret");
    }

    @Test
    void watchesAreReadHoweverTheyAreTyped() {
        Settings settings = configuration.loadWith("""
                watches:
                  - { product: "https://prices.example/product/?id=42", target: 79.90 eur }
                  - { Brand: Chanel, Drop: 20, record_low: Yes, name: Mum }
                  - { search: 샤넬 향수, target: 80000, currency: krw, drop: 0.5 %, restock: true }
                """);

        assertThat(settings.alerts().watches())
                .containsExactly(
                        new PriceWatch(
                                "product 42",
                                PriceWatch.Subject.PRODUCT,
                                "42",
                                new Target(new BigDecimal("79.90"), "EUR"),
                                null,
                                false,
                                false),
                        new PriceWatch(
                                "Mum", PriceWatch.Subject.BRAND, "Chanel", null, new BigDecimal("20"), true, false),
                        new PriceWatch(
                                "search 샤넬 향수",
                                PriceWatch.Subject.SEARCH,
                                "샤넬 향수",
                                new Target(new BigDecimal("80000"), "KRW"),
                                new BigDecimal("0.5"),
                                false,
                                true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "42",
                "https://a.example/p/42/",
                "https://a.example/p/42/?lang=ko",
                "https://a.example/product/?lang=ko&id=42#main"
            })
    void aProductIsNamedByAnyOfItsAddresses(String name) {
        Settings settings = configuration.loadWith("watches: [{ product: \"" + name + "\", restock: true }]");

        assertThat(settings.alerts().watches()).extracting(PriceWatch::name).containsExactly("product 42");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target: 5                               | exactly one of
            brand: a, search: b, target: 5          | exactly one of
            brand: a, restock: false                | would never alert
            brand: a, restock: maybe                | neither true nor false
            product: Sauvage, target: 5             | use search
            search: "--", target: 5                 | no letter or digit
            brand: a, target: "80,000"              | nothing between thousands
            brand: a, target: 80.000                | nothing between thousands
            brand: a, target: 0                     | not a price above 0
            brand: a, target: 5 EUR, currency: USD  | Give the currency once
            brand: a, drop: 5, currency: USD        | Add a target
            brand: a, drop: 0.2                     | like 20%
            brand: a, drop: 100%                    | like 20%
            """)
    void aBadWatchIsRefusedWithItsPlaceAndCure(String keys, String cure) {
        configuration
                .refusalWith("watches: [{" + keys + "}]")
                .startsWith("pricemill.yml:1:")
                .contains("watches[0]", cure);
    }

    @Test
    void tooManyWatchesAreRefused() {
        configuration
                .refusalWith("watches:\n" + "  - {brand: a, drop: 5}\n".repeat(1001))
                .contains("more than 1000");
    }
}
