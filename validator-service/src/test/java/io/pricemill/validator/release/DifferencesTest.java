package io.pricemill.validator.release;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.kit.codec.Json;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.model.events.RunDifferences.Example;
import io.pricemill.model.events.RunDifferences.Price;
import io.pricemill.model.events.RunDifferences.Sample;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DifferencesTest {
    private static final String URL = "https://alder.example/iris";

    private final Map<String, PricedOffer> released = new HashMap<>();
    private int mostAsked;

    @Test
    void onlyAnotherPriceOrCurrencyIsAChange() {
        Stream.of("dearer", "euros", "renamed", "gone").forEach(id -> release(offer(id, "Iris", "10", "USD")));

        RunDifferences differences = differences(
                List.of(
                        offer("dearer", "Iris", "1000", "USD"),
                        offer("euros", "Iris", "10", "EUR"),
                        offer("renamed", "Iris Nobile", "10", "USD"),
                        offer("new", "Moss", "5", null)),
                List.of("gone"));

        Price before = price("10.00", "USD");
        assertThat(differences.vanished())
                .isEqualTo(new Sample(1, List.of(new Example("gone", "Iris", URL, before, null))));
        assertThat(differences.added())
                .isEqualTo(new Sample(1, List.of(new Example("new", "Moss", URL, null, price("5.00", null)))));
        assertThat(differences.changed().examples())
                .containsExactly(
                        new Example("dearer", "Iris", URL, before, price("1000.00", "USD")),
                        new Example("euros", "Iris", URL, before, price("10.00", "EUR")));
    }

    @Test
    void aHundredThousandOffersAreAllCountedInASmallEventAndSmallLookups() {
        String title = "Iris ".repeat(2_000);
        IntStream.range(0, 60_000).forEach(id -> release(offer("" + id, title, "10", "USD")));

        RunDifferences differences = differences(
                IntStream.range(20_000, 120_000)
                        .mapToObj(id -> offer("" + id, title, "11", "USD"))
                        .toList(),
                IntStream.range(0, 20_000).mapToObj(Integer::toString).toList());

        assertThat(List.of(differences.vanished(), differences.added(), differences.changed()))
                .extracting(Sample::count, sample -> sample.examples().size())
                .containsExactly(tuple(20_000, 10), tuple(60_000, 10), tuple(40_000, 10));
        assertThat(Json.MAPPER.writeValueAsBytes(differences)).hasSizeLessThan(20_000);
        assertThat(mostAsked).isEqualTo(1_000);
    }

    private RunDifferences differences(List<Offer> changed, List<String> missing) {
        List<ListedOffer> listed = changed.stream()
                .map(offer -> new ListedOffer(offer.id(), null, offer))
                .toList();
        return Differences.of(new OfferChanges(listed, missing, List.of(), missing), ids -> {
            mostAsked = Math.max(mostAsked, ids.size());
            return ids.stream().filter(released::containsKey).collect(toMap(id -> id, released::get));
        });
    }

    private void release(Offer offer) {
        released.put(offer.id(), PricedOffer.of(offer));
    }

    private static Offer offer(String id, String title, String price, String currency) {
        return new Offer(
                id, title, null, null, null, new BigDecimal(price), null, currency, Availability.IN_STOCK, URL, null);
    }

    private static Price price(String amount, String currency) {
        return new Price(new BigDecimal(amount), currency);
    }
}
