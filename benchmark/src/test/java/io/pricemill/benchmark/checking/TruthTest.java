package io.pricemill.benchmark.checking;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.simulator.workload.Offer;
import io.pricemill.simulator.workload.Platform;
import io.pricemill.simulator.workload.Shop;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TruthTest {
    private final Shop shop = new Shop(0, Platform.SHOPIFY, 0, 100);
    private final Shop neighbour = new Shop(1, Platform.SHOPIFY, 50, 100);
    private final Truth truth = new Truth();
    private final List<Found> output = offers(shop)
            .map(offer -> new Found(key(shop, offer), offer.price()))
            .collect(toCollection(ArrayList::new));

    @BeforeEach
    void crawl() {
        truth.crawled(shop, 0);
    }

    @Test
    void theRightOutputPasses() {
        assertThatCode(() -> truth.check("the file", output)).doesNotThrowAnyException();
    }

    @Test
    void aPriceThatIsOneCentOffFails() {
        Found right = output.get(7);
        output.set(7, new Found(right.key(), right.price().add(new BigDecimal("0.01"))));
        assertFails("has " + right.key() + " at");
    }

    @Test
    void aMissingOfferFails() {
        output.remove(7);
        assertFails("199 in place of 200");
    }

    @Test
    void aRepeatedOfferFails() {
        output.add(output.get(7));
        assertFails("twice");
    }

    @Test
    void anUnknownOfferFails() {
        output.add(new Found(new OfferKey(shop.id(), "1"), BigDecimal.ONE));
        assertFails("no shop showed");
    }

    @Test
    void aRoundAddsItsChangesToHistoryAndMakesTheOldOutputWrong() {
        truth.crawled(shop, 1);
        assertThat(truth.historyPoints()).isEqualTo(200 + 4);
        assertFails(" at ");
    }

    @Test
    void matchingIsScoredByPairs() {
        truth.crawled(neighbour, 0);
        Matching sizesMerged = truth.score(products(offer -> offer.product() / 2));

        assertThat(truth.score(products(Offer::product))).isEqualTo(new Matching(100, 100));
        assertThat(sizesMerged).isEqualTo(new Matching(25, 100));
        assertThatThrownBy(sizesMerged::check).isInstanceOf(WrongOutput.class);
        assertThatThrownBy(truth.score(products(Offer::id))::check).isInstanceOf(WrongOutput.class);
    }

    private Map<OfferKey, Long> products(ToLongFunction<Offer> product) {
        Map<OfferKey, Long> products = new HashMap<>();
        for (Shop each : List.of(shop, neighbour)) {
            offers(each).forEach(offer -> products.put(key(each, offer), product.applyAsLong(offer)));
        }
        return products;
    }

    private void assertFails(String words) {
        assertThatThrownBy(() -> truth.check("the file", output))
                .isInstanceOf(WrongOutput.class)
                .hasMessageContaining(words);
    }

    private static Stream<Offer> offers(Shop shop) {
        return shop.listings().stream().flatMap(listing -> listing.offers(0).stream());
    }

    private static OfferKey key(Shop shop, Offer offer) {
        return new OfferKey(shop.id(), Long.toString(offer.id()));
    }
}
