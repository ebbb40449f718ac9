package io.pricemill.platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.platforms.Reply.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlatformsTest {
    private static final String SHOPIFY_PROBE = "/products.json?limit=250&page=1";

    private final MemoryShop shop = new MemoryShop();

    @Test
    void knowsItsPlatformsInTheOrderOfDetection() {
        assertThat(Platforms.names())
                .startsWith("naver-ep", "google-feed", "shopify", "woocommerce", "magento")
                .endsWith("sitemap", "categories")
                .doesNotHaveDuplicates();
        assertThat(Platforms.named("bazaar")).isEmpty();
    }

    @Test
    void aFailedDetectionSaysWhatEachProbeAnswered() {
        shop.fail(SHOPIFY_PROBE, Failure.REFUSED, 403).serve("/sitemap.xml", "<html></html>");

        assertThatThrownBy(() -> Platforms.detect(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContainingAll(
                        SHOPIFY_PROBE + " answered 403", "/wp-json/", "answered 404", "/sitemap.xml answered with");
    }

    @Test
    void anUnavailableShopIsNoEvidenceForTheNextPlatform() {
        shop.fail(SHOPIFY_PROBE, Failure.UNAVAILABLE, 503).serve("/sitemap.xml", "<urlset/>");

        assertThatThrownBy(() -> Platforms.detect(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("503");
        assertThat(shop.requests).containsExactly("", SHOPIFY_PROBE);
    }

    @ParameterizedTest
    @EnumSource(names = {"NOT_FOUND", "REFUSED", "FORBIDDEN"})
    void aClosedListLeavesTheSitemap(Failure failure) {
        shop.fail(SHOPIFY_PROBE, failure, 400).serve("/sitemap.xml", "<urlset/>");

        assertThat(Platforms.detect(shop).name()).isEqualTo("sitemap");
    }

    @Test
    void anotherSitesProductsFileIsNotShopify() {
        shop.serve(SHOPIFY_PROBE, "{\"products\":[{\"id\":1,\"cost\":5}]}").serve("/sitemap.xml", "<urlset/>");

        assertThat(Platforms.detect(shop).name()).isEqualTo("sitemap");
    }
}
