package io.pricemill.monitor.prices.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.watches.PriceWatch;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchlistTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            HERMES terre      | Hermès  | Terre d'Hermès EDT 50ml | true
            50 ML térre       | Hermès  | Terre d'Hermès EDT 50ml | true
            terre 50ml        | Hermès  | Terre 50 ml             | true
            terre 50ml        | Hermès  | Terre 150ml             | false
            terre parfum      | Hermès  | Terre EDT               | false
            rose              |         | Primrose oil            | false
            loreal            | L’Oréal | Elvive                  | true
            air pods          | Apple   | AirPods® Pro            | true
            ｓｔｒａｓｓｅ oeil |         | Œil Straße              | true
            1,5 l             |         | Cola 1.5L               | true
            15l               |         | Cola 1.5L               | false
            5100              |         | No 5 100ml              | false
            5 100ml           |         | No 5 100ml              | true
            샤넬향수            |         | 샤넬 넘버5 향수            | true
            향수 샤넬           |         | 샤넬향수50ml              | true
            블루 드 샤넬         | 샤넬     | 블루드샤넬 오드퍼퓸          | true
            샤넬향수50ml        |         | 샤넬 향수 오드퍼퓸 50 ml     | true
            향수               |         | 향기 나는 수건             | false
            """)
    void aSearchWantsEveryWordInAnyOrderCaseAccentOrSpacing(
            String search, String brand, String title, boolean expected) {
        assertThat(covers(PriceWatch.Subject.SEARCH, search, brand, title)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHANEL Paris | No 5                  | true
            샤넬          | 넘버5                  | true
            Alder Shop   | Chanel No 5           | true
                         | No 5 by Chanel        | true
            Dupes        | Inspired by Chanel    | false
            Chanelle     | Chanelle scarf        | false
            """)
    void aBrandIsFoundUnderItsAliasesButNotWhereAnotherBrandNamesIt(String brand, String title, boolean expected) {
        assertThat(covers(PriceWatch.Subject.BRAND, "chanel", brand, title)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"7, true", "3, true", "4, false"})
    void aProductFollowsItsRedirect(String id, boolean expected) {
        assertThat(covers(PriceWatch.Subject.PRODUCT, id, null, "Rose")).isEqualTo(expected);
    }

    private static boolean covers(PriceWatch.Subject subject, String text, String brand, String title) {
        var watch = new PriceWatch("", subject, text, null, null, true, false);
        var watchlist = new Watchlist(List.of(watch), List.of(List.of("Chanel", "샤넬")), List.of(new Redirect(3, 7)));
        var offer = new Offer(
                "1", title, brand, null, null, BigDecimal.TEN, null, "USD", Availability.IN_STOCK, null, null);
        return !watchlist
                .covering(new ShopOffer("alder", "7", offer, Instant.EPOCH, null, null))
                .isEmpty();
    }
}
