package io.pricemill.validator.release;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest {
    private final Map<String, KnownOffer> known = new TreeMap<>();

    @Test
    void aRunThatSeesTheSameChangesNothing() {
        release(list(listing("a"), listing("b")));

        assertThat(release(list(listing("b")), list(listing("a"), listing("b"))))
                .isEqualTo(new OfferChanges(List.of(), List.of(), List.of(), List.of()));
    }

    @Test
    void aNewPartNumberAloneIsAChange() {
        release(list(listing("a")));
        var numbered = new Offer(
                "a",
                "a",
                null,
                null,
                null,
                BigDecimal.TEN,
                null,
                "USD",
                Availability.IN_STOCK,
                null,
                null,
                null,
                "X-1");

        assertThat(release(list(Listing.of("a", List.of(numbered)))).changed())
                .extracting(listed -> listed.offer().mpn())
                .containsExactly("X-1");
    }

    @Test
    void anAbsentOfferIsMissingThenRemoved() {
        release(list(listing("a"), listing("b")));

        assertThat(release(list(listing("a"))))
                .isEqualTo(new OfferChanges(List.of(), List.of("b"), List.of(), List.of("b")));
        assertThat(release(list(listing("a"))))
                .isEqualTo(new OfferChanges(List.of(), List.of(), List.of("b"), List.of()));
    }

    @Test
    void aMissingOfferThatReturnsAsItWasIsAChange() {
        release(list(listing("a"), listing("b")));
        release(list(listing("a")));

        assertThat(changedIds(release(list(listing("a"), listing("b"))))).containsExactly("b");
    }

    @Test
    void aCutOffRunRemovesNothing() {
        release(list(listing("a"), listing("b"), listing("c")));
        release(list(listing("a"), listing("b")));

        assertThat(survey(list(listing("a"))).changes(false))
                .isEqualTo(new OfferChanges(List.of(), List.of(), List.of(), List.of("b", "c")));
    }

    @ParameterizedTest
    @CsvSource({
        "UNCHANGED,1,false,false",
        "DEFERRED,1,false,true",
        "FAILED,0,false,true",
        "GONE,0,true,true",
        "FETCHED,0,false,true"
    })
    void aProductPageThatGivesNoListingCountsAndCarriesByItsState(
            PageState state, int count, boolean missing, boolean notSeen) {
        release(product("/a", listing("a")));
        Survey survey = survey(new ReadPage(Page.Kind.PRODUCT, "/a", state, Reading.NOTHING, null));

        assertThat(survey.count()).isEqualTo(count);
        assertThat(survey.changes(true).missing().contains("a")).isEqualTo(missing);
        assertThat(survey.changes(true).notSeen().contains("a")).isEqualTo(notSeen);
    }

    @Test
    void aPageThatNoLongerShowsItsProductIsNoted() {
        release(product("/a", listing("a")));

        assertThat(survey(new ReadPage(Page.Kind.PRODUCT, "/a", PageState.FETCHED, Reading.NOTHING, null))
                        .notes())
                .containsExactly("no product found on 1 page that had one");
    }

    @Test
    void aPageThatWasReadWholeOrNeverHadAProductIsSettled() {
        release(product("/a", listing("a")));

        assertThat(survey(product("/a", listing("a")), fetched("/about", Reading.NOTHING))
                        .unsettledPages())
                .isEmpty();
    }

    @Test
    void aPageThatCouldNotBeReadIsUnsettled() {
        release(product("/emptied", listing("a")));
        var malformed = new Reading(List.of(), List.of(new Reading.Malformed(null, "broken")));
        var halfRead = new Listing("b", List.of(offer("b1", "Small")), List.of("b2"), false);

        assertThat(survey(fetched("/emptied", Reading.NOTHING), fetched("/bad", malformed), product("/half", halfRead))
                        .unsettledPages())
                .containsExactly("/bad", "/emptied", "/half");
    }

    @Test
    void aPageIsUnsettledUntilAnOfferThatLeftItIsRemoved() {
        ReadPage smallOnly = product("/a", Listing.of("a", List.of(offer("a1", "Small"))));
        release(product("/a", Listing.of("a", List.of(offer("a1", "Small"), offer("a2", "Large")))));
        assertThat(survey(smallOnly).unsettledPages()).containsExactly("/a");

        release(smallOnly);
        assertThat(survey(smallOnly).unsettledPages()).containsExactly("/a");

        release(smallOnly);
        assertThat(survey(smallOnly).unsettledPages()).isEmpty();
    }

    @Test
    void pagesThatShareAnIdAreUnsettledSoThatTheyAreReadTogether() {
        release(product("/fig", Listing.of("fig", List.of(offer("sku", "Fig")))));
        var unchanged = new ReadPage(Page.Kind.PRODUCT, "/fig", PageState.UNCHANGED, Reading.NOTHING, null);
        ReadPage twin = product("/sale/fig", Listing.of("sale/fig", List.of(offer("sku", "Fig"))));

        assertThat(survey(unchanged, twin).unsettledPages()).containsExactly("/fig", "/sale/fig");
    }

    @Test
    void aDeferralNamesItsLimit() {
        var deferred = new ReadPage(Page.Kind.PRODUCT, "/a", PageState.DEFERRED, Reading.NOTHING, "the crawl hours");

        assertThat(survey(deferred).notes()).containsExactly("1 page deferred by the crawl hours");
    }

    @Test
    void listingsAreCountedOnceAndOnlyWithAPrice() {
        Listing twoSizes = Listing.of("a", List.of(offer("a1", "Small"), offer("a2", "Large")));

        assertThat(survey(list(twoSizes, Listing.of("free", List.of())), list(twoSizes))
                        .count())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            value = {"b", "NAMELESS"},
            nullValues = "NAMELESS")
    void aMalformedListingIsCountedAsSkippedAndKeepsItsOffers(String id) {
        release(list(listing("a"), listing("b")));
        Survey survey = survey(listWithMalformed(id, listing("a")));

        assertThat(survey.count()).isEqualTo(1);
        assertThat(survey.notes()).containsExactly("1 malformed listing skipped (no variants)");
        assertThat(survey.changes(true)).isEqualTo(new OfferChanges(List.of(), List.of(), List.of(), List.of("b")));
    }

    @Test
    void oneNamelessEntryDoesNotExplainManyAbsences() {
        release(list(listing("a"), listing("b"), listing("c")));

        assertThat(release(listWithMalformed(null, listing("a"))).missing()).containsExactly("b", "c");
    }

    @Test
    void aLowestPriceStandsInOnlyForVariationsThatWereNeverRead() {
        var standIn = new Listing("a", List.of(offer("a", "Fig")), List.of("a1"), true);
        assertThat(changedIds(survey(list(standIn)).changes(true))).containsExactly("a");

        release(list(Listing.of("a", List.of(offer("a1", "Fig – Small")))));

        assertThat(survey(list(standIn)).count()).isEqualTo(1);
        assertThat(release(list(standIn))).isEqualTo(new OfferChanges(List.of(), List.of(), List.of(), List.of("a1")));
    }

    @Test
    void twoThingsWithOneSkuBothStayAndNeverSwapIds() {
        ReadPage oak = product("/oak", Listing.of("oak", List.of(offer("sku", "Oak"))));
        ReadPage fig = product("/fig", Listing.of("fig", List.of(offer("sku", "Fig"))));
        release(oak);

        assertThat(release(fig, oak).changed()).singleElement().satisfies(added -> {
            assertThat(added.offer().title()).isEqualTo("Fig");
            assertThat(added.offer().id()).startsWith("sku~");
        });
        assertThat(release(fig).changed()).isEmpty();
    }

    @Test
    void oneThingAtTwoAddressesIsOneOffer() {
        ReadPage first = product("/fig", Listing.of("fig", List.of(offer("sku", "Fig"))));
        ReadPage second = product("/sale/fig", Listing.of("sale/fig", List.of(offer("sku", "Fig"))));

        assertThat(changedIds(release(second, first))).containsExactly("sku");
        assertThat(release(first, second).changed()).isEmpty();
    }

    @Test
    void theCurrencyIsTheShopsThenTheConfiguredThenTheLastKnown() {
        ReadPage unsaid = list(Listing.of("a", List.of(offer("a", "a").withCurrency(null))));
        assertThat(currencyOf(list(listing("a")), "EUR")).isEqualTo("USD");
        assertThat(currencyOf(unsaid, "EUR")).isEqualTo("EUR");
        assertThat(currencyOf(unsaid, null)).isNull();
        assertThat(survey(unsaid).notes()).singleElement().asString().contains("currency");

        release(list(listing("a")));
        assertThat(release(unsaid).changed()).isEmpty();
    }

    @Property(seed = "20260725", tries = 200)
    void afterAnyCompleteRunsTheCatalogueHoldsJustWhatTheLastTwoSaw(
            @ForAll @Size(min = 2, max = 6) List<Set<@IntRange(max = 8) Integer>> runs) {
        known.clear();
        runs.forEach(ids ->
                release(list(ids.stream().map(id -> listing(id.toString())).toArray(Listing[]::new))));
        Set<Integer> last = runs.get(runs.size() - 1);
        Set<Integer> lastTwo = new HashSet<>(last);
        lastTwo.addAll(runs.get(runs.size() - 2));

        assertThat(known.keySet().stream().map(Integer::valueOf).collect(toSet()))
                .isEqualTo(lastTwo);
        assertThat(known.values()).allMatch(offer -> offer.missing() != last.contains(Integer.valueOf(offer.id())));
    }

    private String currencyOf(ReadPage page, String configured) {
        return new Survey(List.of(page), List.of(), configured)
                .changes(true)
                .changed()
                .get(0)
                .offer()
                .currency();
    }

    private static ReadPage fetched(String url, Reading reading) {
        return new ReadPage(Page.Kind.PRODUCT, url, PageState.FETCHED, reading, null);
    }

    private Survey survey(ReadPage... pages) {
        return new Survey(List.of(pages), List.copyOf(known.values()), null);
    }

    private OfferChanges release(ReadPage... pages) {
        OfferChanges changes = survey(pages).changes(true);
        changes.changed().forEach(listed -> known.put(listed.offer().id(), KnownOffer.of(listed)));
        changes.missing()
                .forEach(id -> known.compute(
                        id,
                        (key, was) -> new KnownOffer(
                                id, was.listing(), was.page(), was.currency(), was.fingerprint(), true)));
        changes.removed().forEach(known::remove);
        return changes;
    }

    private static List<String> changedIds(OfferChanges changes) {
        return changes.changed().stream().map(listed -> listed.offer().id()).toList();
    }

    private static ReadPage list(Listing... listings) {
        return new ReadPage(
                Page.Kind.LIST, "/list", PageState.FETCHED, new Reading(List.of(listings), List.of()), null);
    }

    private static ReadPage listWithMalformed(String id, Listing sound) {
        var reading = new Reading(List.of(sound), List.of(new Reading.Malformed(id, "no variants")));
        return new ReadPage(Page.Kind.LIST, "/list", PageState.FETCHED, reading, null);
    }

    private static ReadPage product(String url, Listing listing) {
        return new ReadPage(Page.Kind.PRODUCT, url, PageState.FETCHED, new Reading(List.of(listing), List.of()), null);
    }

    private static Listing listing(String id) {
        return Listing.of(id, List.of(offer(id, id)));
    }

    private static Offer offer(String id, String title) {
        return new Offer(id, title, null, null, null, BigDecimal.TEN, null, "USD", Availability.IN_STOCK, null, null);
    }
}
