package io.pricemill.kit.settings;

import static io.pricemill.kit.settings.Configuration.CONTACT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlTimesSettingsTest {
    private final Configuration configuration;

    CrawlTimesSettingsTest(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @Test
    void aShopOverridesHoursZoneAndFullPassOneByOne() {
        List<ShopSettings> shops = configuration.load(CONTACT + """
                schedule: {zone: Asia/Seoul}
                crawl: {hours: 22:00-05:00, full-pass: 3d}
                shops:
                  - {id: a, url: https://a.example}
                  - {id: b, url: https://b.example, zone: Europe/Berlin}
                  - {id: c, url: https://c.example, crawl: {hours: 1:00 ~ 24:00, full-pass: 0s}}
                  - {id: d, url: https://d.example, hours: Any}
                """).shops();

        assertThat(shops)
                .extracting(shop -> String.valueOf(shop.crawl().hours()))
                .containsExactly(
                        "22:00-05:00 Asia/Seoul", "22:00-05:00 Europe/Berlin", "01:00-00:00 Asia/Seoul", "null");
        assertThat(shops.get(1).crawl().fullPass()).isEqualTo(Duration.ofDays(3));
        assertThat(shops.get(2).crawl().fullPass()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hours     | 1-6         | Write them like 01:00-06:00
            hours     | 01:00-25:00 | Write them like 01:00-06:00
            hours     | 06:00-06:00 | never or always
            zone      | Asia/Seol   | Did you mean Asia/Seoul?
            full-pass | 7           | has no unit
            full-pass | 400d        | at most 365d
            """)
    void aBadValueHasItsPlaceAndCure(String key, String value, String cure) {
        configuration
                .refusalWith("crawl:\n  " + key + ": " + value)
                .startsWith("pricemill.yml:2:" + (key.length() + 5) + ": crawl." + key + ": ")
                .contains(cure)
                .hasLineCount(1);
    }
}
