package io.pricemill.publisher.site;

import static io.pricemill.model.offers.Availability.MISSING;
import static io.pricemill.model.offers.Availability.OUT_OF_STOCK;
import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.daysAgo;
import static io.pricemill.publisher.site.Samples.product;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.publisher.site.Samples.Sale;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.deals.Deal;
import io.pricemill.publisher.site.deals.Deals;
import io.pricemill.publisher.site.history.HistoryRenderer;
import java.util.List;
import org.junit.jupiter.api.Test;

class DealsTest {
    @Test
    void aDropIsMeasuredAgainstTheLowestPriceOfTheThirtyDaysBefore() {
        assertThat(deals(at("alder", "60")
                        .since(1)
                        .earlier(90, "50")
                        .earlier(40, "80")
                        .earlier(9, "120")))
                .singleElement()
                .satisfies(deal -> {
                    assertThat(deal.kind()).isEqualTo(Deal.Kind.DROP);
                    assertThat(deal.drop().reference()).isEqualTo("80.00");
                    assertThat(deal.drop().percent()).isEqualByComparingTo("25");
                    assertThat(deal.recordLow()).isFalse();
                });
    }

    @Test
    void whatIsOldTinyOrCannotBeBoughtIsNoDeal() {
        assertThat(deals(at("alder", "60").since(14).earlier(90, "80"))).isEmpty();
        assertThat(deals(at("alder", "79.99").since(1).earlier(90, "80"))).isEmpty();
        assertThat(deals(at("alder", "60").being(OUT_OF_STOCK).since(1).earlier(90, "80")))
                .isEmpty();
        assertThat(deals(at("alder", "60").seen(daysAgo(4)).since(5).earlier(90, "80")))
                .isEmpty();
        assertThat(deals(at("alder", "80").since(1).earlier(90, "80").earlier(2, "80", MISSING)))
                .isEmpty();
    }

    @Test
    void aWildPriceIsADealFromItsSecondSightingAndUntilThenSpoilsNoOther() {
        Sale fallen = at("alder", "1.30").since(20).earlier(90, "129.99");
        Sale honest = at("birch", "99").since(1).earlier(90, "120");

        assertThat(deals(fallen.wild(null), honest))
                .singleElement()
                .returns("birch", Deal::shop)
                .returns(true, Deal::recordLow)
                .returns(true, Deal::cheapest);
        assertThat(deals(fallen.wild(daysAgo(2)), honest))
                .singleElement()
                .returns("alder", Deal::shop)
                .returns(daysAgo(2), Deal::at);
    }

    @Test
    void aProductIsListedOnceWithItsBestDropAndSaysIfAnotherShopAsksLess() {
        assertThat(deals(
                        at("alder", "50").since(1).earlier(90, "55"),
                        at("birch", "60").since(2).earlier(90, "120")))
                .singleElement()
                .returns("birch", Deal::shop)
                .returns(false, Deal::recordLow)
                .returns(false, Deal::cheapest);
    }

    @Test
    void pricesInOneCurrencyAreComparedWithoutARate() {
        assertThat(deals(
                        at("hanok", "9000").in("KRW").since(1).earlier(90, "12000"),
                        at("namu", "8000").in("KRW")))
                .singleElement()
                .returns(false, Deal::recordLow)
                .returns(false, Deal::cheapest);
        assertThat(deals(
                        at("alder", "9").in(null).since(1).earlier(90, "12"),
                        at("birch", "8").in(null),
                        at("cedar", "7")))
                .singleElement()
                .returns(true, Deal::recordLow)
                .returns(true, Deal::cheapest);
    }

    @Test
    void onlyAProductThatNoShopHadIsAnArrival() {
        assertThat(deals(at("alder", "5").since(1))).extracting(Deal::kind).containsExactly(Deal.Kind.ARRIVAL);
        assertThat(deals(at("alder", "5").since(1), at("birch", "5"))).isEmpty();
        assertThat(deals(at("newcomer", "5").since(1))).isEmpty();
    }

    private static List<Deal> deals(Sale... sales) {
        ShownProduct shown = product(1, null, "Soap", sales);
        Edition edition =
                new SampleSite(shown).shopFirstRead("newcomer", daysAgo(1)).edition();
        var deals = new Deals(edition);
        deals.add(shown, new HistoryRenderer(edition.firstSightings()).render(shown.history()));
        return deals.lists().lists().stream()
                .flatMap(list -> list.deals().stream())
                .toList();
    }
}
