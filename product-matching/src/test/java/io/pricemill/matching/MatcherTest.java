package io.pricemill.matching;

import static io.pricemill.matching.Offers.groups;
import static io.pricemill.matching.Offers.groupsOf;
import static io.pricemill.matching.Offers.holding;
import static io.pricemill.matching.Offers.key;
import static io.pricemill.matching.Offers.offer;
import static io.pricemill.matching.Offers.priced;
import static io.pricemill.matching.Offers.withBarcode;
import static io.pricemill.matching.Offers.withPart;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.products.OfferPair;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatcherTest {
    private static final String BARCODE = "4006381333931";
    private static final String OTHER_BARCODE = "5901234123457";

    @Test
    void aBarcodeJoinsTitlesThatTheTextWouldNot() {
        String first = "Stabilo Boss highlighter";
        String second = "Textmarker Boss, nachfüllbar, Keilspitze";
        assertThat(groupsOf(offer("a:1", first), offer("b:1", second))).hasSize(2);

        Matcher matcher = holding(withBarcode("a:1", first, BARCODE), withBarcode("b:1", second, "0" + BARCODE));
        Link link = matcher.matchAll(Corrections.NONE).groups().get(0).links().get(0);
        assertThat(matcher.evidence(link)).isEqualTo("same barcode " + BARCODE);
    }

    @ParameterizedTest
    @CsvSource({
        "4006381333932, wrong check digit",
        "2001234567893, in-store range",
        "0000000000000, filler",
        "1234567890128, filler"
    })
    void aBarcodeThatIsNotValidJoinsNothing(String barcode, String why) {
        assertThat(groupsOf(
                        withBarcode("a:1", "Stabilo Boss highlighter", barcode),
                        withBarcode("b:1", "Textmarker Boss, nachfüllbar, Keilspitze", barcode)))
                .as(why)
                .hasSize(2);
    }

    @Test
    void aBarcodeOnUnlikeThingsIsDistrustedAndTheTextDecides() {
        assertThat(groupsOf(
                        withBarcode("a:1", "Acme Fig EDT 50ml", BARCODE),
                        withBarcode("b:1", "Garden hose reel", BARCODE),
                        withBarcode("c:1", "Walnut desk lamp", BARCODE),
                        withBarcode("d:1", "Acme Fig Eau de Toilette 50 ml", OTHER_BARCODE)))
                .containsExactly("a:1 d:1", "b:1", "c:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Acme Cola 330ml x 6", "Acme Cola 500ml", "Acme Cola 330ml gift set", "Acme Cola 330ml Tester"})
    void aBarcodeCopiedToAnotherPackDoesNotJoinIt(String other) {
        assertThat(groupsOf(withBarcode("a:1", "Acme Cola 330ml", BARCODE), withBarcode("b:1", other, BARCODE)))
                .hasSize(2);
    }

    @Test
    void differentBarcodesKeepEqualTitlesApartEvenThroughAThirdOffer() {
        assertThat(groupsOf(
                        withBarcode("a:1", "Acme Fig 50ml", BARCODE),
                        offer("b:1", "Acme Fig 50ml"),
                        withBarcode("c:1", "Acme Fig 50ml", OTHER_BARCODE)))
                .containsExactly("a:1 b:1", "c:1");
    }

    @Test
    void aPartNumberJoinsOffersOfOneBrandOnly() {
        Matcher matcher = holding(
                withPart("a:1", "Wireless access point", "Netgear", "WN-604"),
                withPart("b:1", "Basisstation für Funknetze", "NETGEAR Inc.", "wn604"),
                withPart("c:1", "Walnut shelf", "Oakworks", "WN604"));
        Grouping grouping = matcher.matchAll(Corrections.NONE);

        assertThat(groups(grouping)).containsExactly("a:1 b:1", "c:1");
        assertThat(matcher.evidence(grouping.groups().get(0).links().get(0)))
                .isEqualTo("same brand and part number WN604");
    }

    @Test
    void aPartNumberThatAShopGivesToAWholeRangeJoinsNothing() {
        List<Item> offers = new ArrayList<>(List.of(withPart("b:1", "Pepper mill", "Acme", "1000")));
        for (String title : List.of("Kettle", "Toaster", "Blender", "Whisk")) {
            offers.add(withPart("a:" + title, title, "Acme", "1000"));
        }
        assertThat(groupsOf(offers.toArray(Item[]::new))).hasSize(5);
    }

    @Test
    void anOfferWithNoSizeBridgesNoSizesAndWaitsForAPerson() {
        Grouping grouping = holding(
                        offer("a:1", "Acme Fig EDT 50ml"),
                        offer("b:1", "Acme Fig EDT"),
                        offer("c:1", "Acme Fig EDT 100ml"))
                .matchAll(Corrections.NONE);

        assertThat(groups(grouping)).containsExactly("a:1", "b:1", "c:1");
        assertThat(grouping.doubts())
                .extracting(Link::pair)
                .containsExactly(new OfferPair(key("a:1"), key("b:1")), new OfferPair(key("b:1"), key("c:1")));
    }

    @Test
    void anOfferThatFitsTwoOfOneShopEquallyJoinsNeither() {
        assertThat(groupsOf(
                        offer("a:1", "Acme Trail Lantern"),
                        offer("b:1", "Acme Trail Lantern Ranger"),
                        offer("b:2", "Acme Trail Lantern Scouts")))
                .hasSize(3);
    }

    @Test
    void oneTitleUnderTwoBrandsIsTwoProductsUnlessItNamesItsOwnBrand() {
        assertThat(groupsOf(
                        withPart("a:1", "Copper Whistling Kettle", "Harlow", null),
                        withPart("b:1", "Copper Whistling Kettle", "Zenvik", null)))
                .hasSize(2);
        assertThat(groupsOf(
                        withPart("a:1", "Dior Sauvage EDT 60ml", "Alder Shop", null),
                        withPart("b:1", "Dior Sauvage EDT 60ml", "Birch Store", null)))
                .hasSize(1);
    }

    @Test
    void thePriceTellsWhichSizeAnOfferWithNoneIs() {
        assertThat(groupsOf(
                        priced("a:1", "Acme Fig EDT 50ml", "60"),
                        priced("b:1", "Acme Fig EDT", "98"),
                        priced("c:1", "Acme Fig EDT 100ml", "100")))
                .containsExactly("a:1", "b:1 c:1");
    }

    @Test
    void twoVariantsOfOneShopStayApartWhileItsDuplicateJoins() {
        assertThat(groupsOf(
                        offer("a:1", "Acme Trail Lantern"),
                        offer("b:1", "Acme Trail Lantern"),
                        offer("b:2", "Acme Trail Lantern Ranger"),
                        offer("b:3", "SALE Acme Trail Lantern")))
                .containsExactly("a:1 b:1 b:3", "b:2");
    }

    @Test
    void aDifferenceThatMayBeWordingIsDoubtfulAndOneOfSizeIsNot() {
        assertThat(holding(offer("a:1", "Acme Fig Garden EDT 50ml"), offer("b:1", "Acme Fig Garden Boxed EDT 50ml"))
                        .matchAll(Corrections.NONE)
                        .doubts())
                .hasSize(1);
        assertThat(holding(offer("a:1", "Acme Fig Garden EDT 50ml"), offer("b:1", "Acme Fig Garden EDT 60ml"))
                        .matchAll(Corrections.NONE)
                        .doubts())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "!!!", "SALE", "100ml", "x", "+", "1+1", "\"", "😀", ")", "w 32", "size"})
    void titlesThatNameNothingMatchNothing(String title) {
        assertThat(groupsOf(offer("a:1", title), offer("b:1", title))).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sony WH-1000XM5 Headphones Black | 300 | Adidas Crew Socks Black       | 8
            Nintendo Switch OLED             | 349 | Case for Nintendo Switch OLED | 12
            Stainless Steel Water Bottle     | 15  | Stainless Steel Garden Trowel | 90
            Nivea Shampoo 250ml              | 4   | Nivea Sun Lotion 250ml        | 5
            Leather Wallet                   | 20  | Dog Food                      | 22
            Red Bull Energy Drink            | 2   | Red Bull Energy Drink 24 cans | 40
            농심 신라면                        | 1   | 농심 신라면 40개입                | 40
            Mars Bar 51g                     | 1   | Mars Bar 51g Full Box         | 40
            """)
    void oneBarcodeDoesNotJoinPlainlyDifferentGoods(String first, BigDecimal price, String second, BigDecimal other) {
        assertThat(groupsOf(
                        new Item(key("a:1"), first, null, null, BARCODE, price, "USD", null),
                        new Item(key("b:1"), second, null, null, BARCODE, other, "USD", null)))
                .hasSize(2);
    }

    @Test
    void aStyleNumberDoesNotJoinColours() {
        assertThat(groupsOf(
                        withPart("a:1", "Gildan Softstyle T-Shirt White Size M", "Gildan", "64000"),
                        withPart("b:1", "Gildan Softstyle T-Shirt Sage Size M", "Gildan", "64000")))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Acme 501 Jeans Black W%d L%d", "Acme Oasys Lenses 6 pack %+.2f"})
    void everyVariantOfALargeRangeFindsItsOwnInTwoOtherShops(String pattern) {
        List<Item> offers = new ArrayList<>();
        for (String shop : List.of("a", "b", "c")) {
            for (int variant = 0; variant < 32; variant++) {
                String title = pattern.contains("Jeans")
                        ? pattern.formatted(28 + variant / 4, 28 + variant % 4 * 2)
                        : String.format(Locale.ROOT, pattern, (variant / 2 + 1) * (variant % 2 == 0 ? 0.25 : -0.25));
                offers.add(priced(shop + ":" + variant, title, "60"));
            }
        }
        assertThat(groupsOf(offers.toArray(Item[]::new)))
                .hasSize(32)
                .allMatch(group -> group.matches("a:(\\d+) b:\\1 c:\\1"));
    }

    @Test
    void aBrandAloneJoinsNothing() {
        assertThat(groupsOf(withPart("a:1", "", "Acme", null), withPart("b:1", "", "Acme", null)))
                .hasSize(2);
    }

    @Test
    void anAliasJoinsSpellingsThatShareNoSound() {
        List<Item> offers = List.of(offer("a:1", "Moonjar Toner 150ml"), offer("b:1", "달항아리 토너 150ml"));
        var taught = new Matcher(List.of(List.of("Moonjar", "달항아리")));
        taught.put(offers);

        assertThat(groupsOf(offers.toArray(Item[]::new))).hasSize(2);
        assertThat(groups(taught.matchAll(Corrections.NONE))).containsExactly("a:1 b:1");
    }

    @Test
    void anAliasOfAKnownColourIsThatColour() {
        var matcher = new Matcher(List.of(List.of("zwart", "black")));
        matcher.put(List.of(
                offer("a:1", "Sony WH-1000XM5 zwart"),
                offer("b:1", "Sony WH-1000XM5 Silver"),
                offer("c:1", "Sony WH-1000XM5 블랙")));
        assertThat(groups(matcher.matchAll(Corrections.NONE))).containsExactly("a:1 c:1", "b:1");
    }

    @Test
    void correctionsOutrankAllEvidence() {
        Matcher matcher = holding(
                withBarcode("a:1", "Acme Fig 50ml", BARCODE),
                withBarcode("b:1", "Acme Fig 50ml", BARCODE),
                offer("c:1", "Walnut desk lamp"),
                offer("d:1", "Garden hose 100ml"));
        var corrections = new Corrections(
                List.of(Set.of(key("c:1"), key("d:1"), key("gone:1"))), Set.of(new OfferPair(key("b:1"), key("a:1"))));
        Grouping grouping = matcher.matchAll(corrections);

        assertThat(groups(grouping)).containsExactly("a:1", "b:1", "c:1 d:1");
        assertThat(grouping.doubts()).isEmpty();
    }

    @Test
    void aSplitHoldsAgainstAThirdOfferThatFitsBoth() {
        Matcher matcher =
                holding(offer("a:1", "Acme Fig 50ml"), offer("b:1", "Acme Fig 50ml"), offer("c:1", "Acme Fig 50ml"));
        var split = new Corrections(List.of(), Set.of(new OfferPair(key("a:1"), key("c:1"))));
        assertThat(groups(matcher.matchAll(split))).containsExactly("a:1 b:1", "c:1");
    }

    @Test
    void aFreshOfferJoinsItsProductAndOtherProductsAreLeftAlone() {
        Matcher matcher = holding(
                offer("a:1", "Acme Fig 50ml"),
                offer("b:1", "Acme Fig 50 ml"),
                offer("a:2", "Walnut desk lamp"),
                offer("b:2", "Walnut desk lamp"));
        Grouping before = matcher.matchAll(Corrections.NONE);
        matcher.put(List.of(offer("c:1", "Acme Fig 1.7 fl oz")));

        assertThat(groups(matcher.match(Set.of(key("c:1")), Offers.settled(before), Corrections.NONE)))
                .containsExactly("a:1 b:1 c:1");
    }

    @Test
    void aFreshOfferIsHeldAgainstTheWholeSettledProduct() {
        Matcher matcher = holding(offer("a:1", "Acme Fig EDT 50ml"), offer("b:1", "Acme Fig EDT"));
        Grouping before = matcher.matchAll(Corrections.NONE);
        matcher.put(List.of(offer("c:1", "Acme Fig EDT 100ml")));

        assertThat(groups(before)).containsExactly("a:1 b:1");
        assertThat(groups(matcher.match(Set.of(key("c:1")), Offers.settled(before), Corrections.NONE)))
                .containsExactly("c:1");
    }

    @Test
    void aRetitledOfferLeavesItsProduct() {
        Matcher matcher =
                holding(offer("a:1", "Acme Fig 50ml"), offer("b:1", "Acme Fig 50ml"), offer("c:1", "Acme Fig 50ml"));
        Grouping before = matcher.matchAll(Corrections.NONE);
        matcher.put(List.of(offer("b:1", "Acme Fig 100ml")));

        assertThat(groups(matcher.match(Set.of(key("b:1")), Offers.settled(before), Corrections.NONE)))
                .containsExactly("a:1 c:1", "b:1");
    }
}
