package io.pricemill.validator.gate;

import static io.pricemill.model.pages.PageState.DEFERRED;
import static io.pricemill.model.pages.PageState.FAILED;
import static io.pricemill.model.pages.PageState.UNCHANGED;
import static io.pricemill.validator.gate.GatedShop.having;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.GateSettings.PriceMove;
import io.pricemill.model.events.HoldReason;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GateRulesTest {
    private static final Shelf SHELF = Shelf.of(100);
    private static final Shelf BIG = Shelf.of(300);
    private static final String BLOCKED = "page 2 answered 403";

    private final GatedShop shop = having(SHELF);

    @Test
    void smallLossesMayAddUpToExactlySeventyPercent() {
        assertThat(shop.shows(SHELF.first(85))).isEmpty();
        assertThat(shop.shows(SHELF.first(70))).isEmpty();

        assertThat(shop.judge(SHELF.first(69).pages(), null))
                .containsExactly(reason(
                        "erosion",
                        "69",
                        "70",
                        "losses add up: 69 listings, 69% of the 100 that were the most released in 7 days;"
                                + " the gate needs 70%"));
    }

    @ParameterizedTest
    @CsvSource({"0,true", "1,false"})
    void aPeakCountsForExactlySevenDays(int secondsMore, boolean held) {
        shop.shows(SHELF.first(80));
        shop.idle(Duration.ofDays(6).plusSeconds(secondsMore));

        assertThat(shop.shows(SHELF.first(65)).contains("erosion")).isEqualTo(held);
    }

    @Test
    void aPlainLossIsOneReason() {
        assertThat(shop.shows(SHELF.first(10))).containsExactly("count");
    }

    @ParameterizedTest
    @CsvSource({"0.5,50", "0.3,30", "0.05,5", "0,1"})
    void whatALowerRatioLetsThroughNoOtherCountHolds(BigDecimal ratio, int count) {
        assertThat(having(SHELF, new GateSettings(ratio)).shows(SHELF.first(count)))
                .isEmpty();
    }

    @Test
    void aLowerRatioStillSeesErosionAndRenumbering() {
        GatedShop lenient = having(SHELF, new GateSettings(new BigDecimal("0.5")));

        assertThat(lenient.shows(SHELF.renumbered())).containsExactly("ids");
        assertThat(lenient.shows(SHELF.first(60))).isEmpty();
        assertThat(lenient.shows(SHELF.first(40))).containsExactly("erosion");
    }

    @Test
    void aCutOffRunLowersNoBaseline() {
        assertThat(shop.shows(SHELF.first(80).pages(), BLOCKED)).isEmpty();
        assertThat(shop.shows(SHELF.first(79).pages(), BLOCKED)).containsExactly("count");
    }

    @Test
    void exactlyHalfOfTheIdsIsEnough() {
        assertThat(shop.judge(SHELF.withFirst(51, Shelf::renumbered).pages(), null))
                .containsExactly(reason(
                        "ids",
                        "49",
                        "50",
                        "the shop renumbered, or is another shop: the run has 49 of the 100 ids last released (49%);"
                                + " the gate needs 50%"));
        assertThat(shop.shows(SHELF.withFirst(50, Shelf::renumbered))).isEmpty();
    }

    @Test
    void aShopMayGrowManyTimesOver() {
        assertThat(shop.shows(Shelf.of(1000))).isEmpty();
    }

    @Test
    void anotherAndSmallerShopBreaksEveryRuleThatItCan() {
        assertThat(shop.shows(SHELF.first(30).renumbered().in("EUR"))).containsExactly("count", "ids", "currency");
    }

    @Test
    void anAcceptedCutOffRunResetsTheIdsThatTheNextMustHave() {
        shop.shows(SHELF.first(30).pages(), BLOCKED);
        shop.accept();

        assertThat(shop.shows(SHELF.first(30).pages(), BLOCKED)).isEmpty();
        assertThat(shop.shows(SHELF.first(30).renumbered().pages(), BLOCKED)).containsExactly("ids");
    }

    @Test
    void aFewOffersMayChangeCurrency() {
        assertThat(shop.judge(SHELF.withFirst(11, some -> some.in("EUR")).pages(), null))
                .containsExactly(reason(
                        "currency",
                        "11",
                        "10",
                        "the currency changed from USD to EUR in 11 of the 100 offers read; the gate allows 10"));
        assertThat(shop.shows(SHELF.withFirst(10, some -> some.in("EUR")))).isEmpty();
    }

    @Test
    void aShopOfOneOfferMayNot() {
        assertThat(having(SHELF.first(1)).shows(SHELF.first(1).in("EUR"))).containsExactly("currency");
    }

    @Test
    void aShopMayHaveTwoCurrenciesAndGrowInEither() {
        GatedShop mixed = having(SHELF.withFirst(40, some -> some.in("EUR")));

        assertThat(mixed.shows(BIG.in("EUR")
                        .withFirst(100, old -> old.in("USD").withFirst(40, some -> some.in("EUR")))))
                .isEmpty();
    }

    @Test
    void toStateACurrencyAtLastOrToLeaveItOutIsNoChangeAndHidesNoMove() {
        GatedShop silent = having(SHELF.in(null));

        assertThat(silent.shows(SHELF.in("EUR").times("100"))).containsExactly("prices");
        assertThat(silent.shows(SHELF.in("EUR"))).isEmpty();
        assertThat(silent.shows(SHELF.in(null).times("100"))).containsExactly("prices");
        assertThat(silent.shows(SHELF.in(null))).isEmpty();
    }

    @Test
    void newPagesAloneCanShowAnotherCurrencyUnlessTheyAreOneOrTwo() {
        Shelf euros = BIG.in("EUR");

        assertThat(shop.shows(euros.first(130).reading(100, 130, DEFERRED), null))
                .containsExactly("currency");
        assertThat(shop.shows(euros.first(102).reading(100, 102, UNCHANGED), null))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1.05,false",
        "1.249,false",
        "1.25,true",
        "100,true",
        "10000,true",
        "0.801,false",
        "0.8,true",
        "0.01,true"
    })
    void pricesMayMoveTogetherByLessThanAQuarter(String factor, boolean held) {
        assertThat(shop.shows(SHELF.times(factor))).isEqualTo(held ? List.of("prices") : List.of());
    }

    @Test
    void theLastCentsRoundingDoesNotHideAMoveOfExactlyTheLimit() {
        Shelf roundsDown =
                Shelf.priced("USD", IntStream.range(0, 20).mapToObj(n -> BigDecimal.valueOf(101 + 4 * n, 2)));

        assertThat(having(roundsDown).judge(roundsDown.times("1.25").pages(), null))
                .singleElement()
                .returns(new BigDecimal("1.25"), HoldReason::measured);
    }

    @Test
    void aFallIsMeasuredAsNewPriceOverOld() {
        assertThat(shop.judge(SHELF.times("0.01").pages(), null))
                .singleElement()
                .returns(new BigDecimal("0.01"), HoldReason::measured)
                .returns(new BigDecimal("0.8"), HoldReason::limit)
                .extracting(HoldReason::text)
                .asString()
                .startsWith("100 of 100 prices fell by a factor of about 100, such as ");
    }

    @ParameterizedTest
    @CsvSource({"100,80,true", "100,79,false", "20,16,true", "20,15,false", "19,19,false"})
    void itTakesFourInFiveOfTwentyOffers(int offers, int moved, boolean held) {
        Shelf shelf = SHELF.first(offers);

        assertThat(having(shelf).shows(shelf.withFirst(moved, some -> some.times("2"))))
                .hasSize(held ? 1 : 0);
    }

    @Test
    void pricesThatMoveByDifferentFactorsPass() {
        assertThat(shop.shows(SHELF.times("1.3").withFirst(50, half -> half.times("1.3"))))
                .isEmpty();
    }

    @Test
    void wildMovesNeedNotShareAFactor() {
        assertThat(shop.shows(SHELF.withFirst(50, half -> half.onSale(40)).times("100")))
                .containsExactly("prices");
    }

    @Test
    void aSaleMayStartDeepenEaseAndEndWithARise() {
        assertThat(List.of(SHELF.onSale(30), SHELF.onSale(70), SHELF.onSale(40), SHELF.times("1.05")))
                .allSatisfy(shelf -> assertThat(shop.shows(shelf)).isEmpty());
    }

    @Test
    void aSecondMarkdownMayShowTheFirstAsItsListPrice() {
        shop.shows(SHELF.onSale(30));

        assertThat(shop.shows(SHELF.onSale(30).onSale(30))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"100", "0.01", "1.3", "0.75"})
    void listPricesThatScaleTooExplainNothing(String factor) {
        Shelf discounter = SHELF.withListPrices("2");

        assertThat(having(discounter).shows(discounter.times(factor))).containsExactly("prices");
    }

    @Test
    void norDoListPricesThatFallShortOrClaimAnImpossibleSale() {
        assertThat(shop.shows(SHELF.times("0.5").withListPrices("1.2"))).containsExactly("prices");
        assertThat(shop.shows(SHELF.onSale(99))).containsExactly("prices");
        assertThat(shop.shows(SHELF.onSale(30).withoutListPrices())).containsExactly("prices");
        assertThat(shop.shows(SHELF.onSale(30))).isEmpty();
        assertThat(shop.shows(SHELF.times("2"))).containsExactly("prices");
    }

    @Test
    void onlyThePagesReadCanShowAMove() {
        GatedShop big = having(BIG);

        assertThat(big.shows(BIG.times("1.4").reading(0, 20, DEFERRED), null)).containsExactly("prices");
        assertThat(shop.shows(SHELF.times("1.4").reading(0, 85, FAILED), null)).containsExactly("prices");
        assertThat(shop.shows(SHELF.times("1.4").first(85).pages(), BLOCKED)).containsExactly("prices");
        assertThat(big.shows(BIG.reading(0, 0, DEFERRED), null)).isEmpty();
    }

    @Test
    void unchangedPagesCountAsUnmovedUnlessTheMoveIsWild() {
        assertThat(shop.shows(SHELF.times("100").reading(0, 25, UNCHANGED), null))
                .containsExactly("prices");
        assertThat(shop.shows(SHELF.times("1.4").reading(0, 25, UNCHANGED), null))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ids", "currency", "prices"})
    void aShopReadOverSeveralRunsNeedsOneAcceptanceForOneChange(String rule) {
        GatedShop big = having(BIG);
        Shelf changed = changed(BIG, rule, "EUR");
        assertThat(big.shows(changed.reading(0, 50, DEFERRED), null)).containsExactly(rule);
        big.accept();

        assertThat(big.shows(changed.reading(50, 100, DEFERRED), null)).isEmpty();
        assertThat(big.shows(changed.reading(100, 150, DEFERRED), null)).isEmpty();
        assertThat(big.shows(changed(changed, rule, "GBP").reading(0, 50, DEFERRED), null))
                .containsExactly(rule);

        big.idle(Duration.ofDays(30));
        assertThat(big.shows(changed.reading(150, 200, DEFERRED), null)).containsExactly(rule);
    }

    @Test
    void eachRuleCanBeTurnedOff() {
        var noMoves = new PriceMove(BigDecimal.ZERO, BigDecimal.ONE, 1);
        GatedShop open = having(SHELF, new GateSettings(BigDecimal.ZERO, null, null, BigDecimal.ONE, noMoves, 0));

        assertThat(open.shows(SHELF.times("100"))).isEmpty();
        assertThat(open.shows(SHELF.first(30).renumbered().in("EUR"))).isEmpty();
    }

    @Test
    void heldRunsAgreeOnlyWhileTheirCountsStayClose() {
        assertThat(streaks(SHELF.first(60), SHELF.first(50), SHELF.first(45), SHELF.first(45), SHELF.first(70)))
                .containsExactly(1, 2, 1, 2, 1);
    }

    @Test
    void heldRunsOfOneSizeMustAlsoAgreeInIdsCurrencyAndPrices() {
        Shelf half = SHELF.first(50);
        Shelf other = half.renumbered();

        assertThat(streaks(half, half.times("2"), half.times("2").in("EUR"), other, other.onSale(30)))
                .containsExactly(1, 1, 1, 1, 2);
    }

    @Test
    void emptyAndCutOffRunsAgreeWithNothing() {
        assertThat(streaks(SHELF.first(0), SHELF.first(0), SHELF.first(50))).containsExactly(0, 0, 1);

        shop.shows(SHELF.first(50).pages(), BLOCKED);
        assertThat(shop.streak()).isZero();
        assertThat(streaks(SHELF.first(50))).containsExactly(1);
    }

    private List<Integer> streaks(Shelf... runs) {
        return List.of(runs).stream()
                .map(shelf -> {
                    shop.shows(shelf);
                    return shop.streak();
                })
                .toList();
    }

    private static Shelf changed(Shelf shelf, String rule, String currency) {
        return switch (rule) {
            case "ids" -> shelf.renumbered();
            case "currency" -> shelf.in(currency);
            default -> shelf.times("1.5");
        };
    }

    private static HoldReason reason(String rule, String measured, String limit, String text) {
        return new HoldReason(rule, new BigDecimal(measured), new BigDecimal(limit), text);
    }
}
