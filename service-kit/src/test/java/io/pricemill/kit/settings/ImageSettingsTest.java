package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageSettingsTest {
    private static final String BUCKET = """
            images:
              url: https://img.example
              s3:
                endpoint: https://s3.example/
                bucket: shop-images
                prefix: /prices
                access-key: ${ACCESS}
                secret-key: ${SECRET}
            """;

    private final Path folder;
    private final Configuration configuration;

    ImageSettingsTest(@TempDir Path folder) {
        this.folder = folder;
        configuration = new Configuration(folder);
        configuration.export("ACCESS", "ACCESS123");
        configuration.export("SECRET", "SECRET456");
    }

    @Test
    void thereIsNoStoreUnlessOneIsNamed() {
        assertThat(configuration.loadWith("").images()).isNull();
    }

    @Test
    void aFolderWithNoAddressIsServedByThePreview() {
        ImageSettings images =
                configuration.loadWith("Images: { Folder: pictures }").images();

        assertThat(images.folder()).contains(folder.resolve("pictures"));
        assertThat(images.addressOf("a.webp")).isEqualTo("images/a.webp");
    }

    @Test
    void aBucketHasItsPrefixInEveryAddressAndShowsNoKey() {
        Settings settings = configuration.loadWith(BUCKET);

        assertThat(settings.images().store())
                .isEqualTo(new ImageSettings.Bucket(
                        URI.create("https://s3.example"), "auto", "shop-images", "prices/", "ACCESS123", "SECRET456"));
        assertThat(settings.images().addressOf("a.webp")).isEqualTo("https://img.example/prices/a.webp");
        assertThat(settings.toString()).doesNotContain("ACCESS123", "SECRET456");
    }

    @Test
    void aCommandNeedsOnlyTheVariablesOfTheKeysThatItUses() {
        configuration
                .refusal(BUCKET.replace("${SECRET}", "${UNSET}") + Configuration.CONTACT + """
                        Site: { Folder: ${PLACE}, url: ${SITE}, deploy: { cloudflare: { account: a, project: b, token: ${CF} } } }
                        alerts: { discord: ${HOOK}, ntfy: { url: ${TOPIC}, token: ${NTFY} } }
                        shops: [{ id: alder, url: https://alder.example, feed: ${FEED} }]
                        """)
                .contains("UNSET is not set")
                .doesNotContain("Copy the key again");

        Settings settings = configuration.loadFor("images.s3.endpoint", "shops[].id");

        assertThat(settings.images()).isNotNull();
        assertThat(settings.shop("alder")).isPresent();
        assertThatThrownBy(() -> configuration.loadFor("site.folder", "shops[].feed"))
                .hasMessageContainingAll("PLACE is not set", "FEED is not set")
                .hasMessageNotContaining("HOOK");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "SECRET456 x"})
    void aBlankOrMangledKeyIsRefusedWithoutBeingShown(String key) {
        configuration.export("SECRET", key);

        configuration
                .refusalWith(BUCKET)
                .contains("images.s3.secret-key", "Copy the key again")
                .doesNotContain("SECRET456");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            images: { wait: 5m }                                       | images.folder: this is required
            images: { folder: . }                                      | holds this configuration
            images: { folder: a, s3: { bucket: abc } }                 | only one store
            images: { s3: { bucket: abc } }                            | images.url: this is required
            images: { s3: { bucket: "s3://abc" } }                     | Write the name alone
            images: { s3: { prefix: ../up } }                          | is not a plain path
            images: { s3: { endpoint: "https://a.r2.cloudflarestorage.com/abc" } } | Remove all that follows the host
            site: { url: "https://a.example" };images: { folder: a }   | images.url: this is required
            site: { folder: public };images: { folder: public/images } | is inside site.folder
            """)
    void aMistakeIsRefusedWithItsCure(String lines, String message) {
        configuration.refusalWith(lines.replace(';', '\n')).contains(message);
    }
}
