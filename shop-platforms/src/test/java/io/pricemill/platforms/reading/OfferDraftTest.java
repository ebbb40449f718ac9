package io.pricemill.platforms.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Offer;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfferDraftTest {
    private static final String PAGE = "https://shop.example/p/fig";
    private static final String LONG = "x".repeat(3000);

    private final OfferDraft draft = new OfferDraft("1", "Fig", null, BigDecimal.TEN);

    @Test
    void everyFieldIsBoundedAndTheOptionSurvives() {
        Offer offer = new OfferDraft(LONG, LONG, "50 ml", BigDecimal.TEN)
                .brand(LONG)
                .sku(LONG)
                .url(PAGE, "/" + LONG)
                .build();

        assertThat(offer.id()).hasSize(Offer.MAX_ID_LENGTH);
        assertThat(offer.title()).hasSize(500).endsWith(" – 50 ml");
        assertThat(offer.brand()).hasSize(200);
        assertThat(offer.sku()).hasSize(200);
        assertThat(offer.url()).isNull();
    }

    @Test
    void longIdsThatDifferOnlyAtTheEndStayDifferent() {
        assertThat(ShopText.id(LONG + "a")).isNotEqualTo(ShopText.id(LONG + "b"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"javascript:alert(1)", " JavaScript:x", "data:text/html,x", "ftp://a/b", "http:x", " "})
    void onlyWebAddressesAreKept(String address) {
        assertThat(draft.url(PAGE, address).image(PAGE, address).build())
                .extracting(Offer::url, Offer::image)
                .containsOnlyNulls();
    }

    @ParameterizedTest
    @CsvSource({
        "oak, https://shop.example/p/oak",
        "?size=8, https://shop.example/p/fig?size=8",
        "//cdn.example/a[1] 5%.jpg, https://cdn.example/a%5B1%5D%205%25.jpg"
    })
    void anAddressIsResolvedAsABrowserWould(String written, String expected) {
        assertThat(draft.url(PAGE, written).build().url()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"' eur ', EUR", "$,", "XXX,", "ABC,"})
    void aCurrencyIsAnIsoCodeOrNothing(String written, String expected) {
        assertThat(draft.currency(written).build().currency()).isEqualTo(expected);
    }
}
