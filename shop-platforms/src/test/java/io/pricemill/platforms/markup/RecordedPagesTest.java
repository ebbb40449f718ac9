package io.pricemill.platforms.markup;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Recordings;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedPagesTest {
    private static final String SOMEWHERE = "https://shop.example/p/1";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            bigcommerce/greenroads-product.html.gz     | 1 | 100176     | 37.99 | USD | IN_STOCK
            bigcommerce/sciencelab-product.html        | 1 | SLS3412    | 108   | USD | IN_STOCK
            magento/aladdinsci-product.html.gz         | 1 | A397549    | 25.9  | USD | IN_STOCK
            prestashop/esprit-barbecue-product.html.gz | 1 | MART-00001 | 149   | EUR | IN_STOCK
            prestashop/lesraffineurs-product.html.gz   | 1 | /p/1       | 79    | EUR | IN_STOCK
            shopify/allbirds-product.html.gz           | 7 | WR3MNCW080 | 110   | USD | IN_STOCK
            shopify/deathwishcoffee-product.html.gz    | 8 | 50251G     | 19.99 | USD | IN_STOCK
            squarespace/ghostwares-product.html.gz     | 1 | SQ7150021  | 60    | AUD | OUT_OF_STOCK
            wix/template-shop-product.html.gz          | 1 | 0003       | 75    | BRL | IN_STOCK
            woocommerce/jococups-product.html.gz       | 1 | AU4        | 27.23 | AUD | IN_STOCK
            """)
    void aProductPageYieldsItsOffers(
            String file, int count, String id, BigDecimal price, String currency, Availability availability) {
        List<Offer> offers = offers(read(SOMEWHERE, file));

        assertThat(offers).extracting(Offer::title).hasSize(count).doesNotHaveDuplicates();
        assertThat(offers.get(0).price()).isEqualByComparingTo(price);
        assertThat(offers.get(0))
                .extracting(Offer::id, Offer::currency, Offer::availability)
                .containsExactly(id, currency, availability);
        assertThat(offers.get(0).image()).startsWith("http");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "prestashop/esprit-barbecue-list.html.gz",
                "cafe24/chamds-home.html",
                "challenge/samsclub-are-you-human.html"
            })
    void anyOtherPageYieldsNoOffer(String file) {
        Reading reading = read(SOMEWHERE, file);

        assertThat(offers(reading)).isEmpty();
        assertThat(reading.malformed()).isEmpty();
    }

    private static Reading read(String url, String file) {
        return ProductPages.read(Page.product("sitemap", url, new Document(url, "text/html", Recordings.html(file))));
    }
}
