package io.pricemill.platforms.recipes;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.recipes.HtmlLists.card;
import static io.pricemill.platforms.recipes.HtmlLists.page;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.PartedPlatformContract;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Recordings;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HtmlRecipeTest extends PartedPlatformContract {
    private final RecipeDraft recipe = RecipeDraft.html("teas?page={page}");

    @Override
    protected Platform platform() {
        return recipe.platform();
    }

    @Override
    protected Optional<Platform> named(String name) {
        return Recipes.platform(name, recipe.recipe());
    }

    @Override
    protected Platform chosenFor(MemoryShop shop) {
        return platform();
    }

    @Override
    protected String partAddress(int part) {
        return "/teas?page=" + part;
    }

    @Override
    protected void stock(MemoryShop shop, String folder, List<List<Item>> parts) {
        for (int part = 1; part <= parts.size(); part++) {
            String cards = parts.get(part - 1).stream()
                    .map(item -> card(
                            item.id(),
                            Entities.escape(item.titleText()),
                            "<p class=price>" + Entities.escape(item.priceText()) + "</p>"))
                    .collect(joining());
            shop.serve(folder + partAddress(part), page(cards));
        }
        shop.serve(folder + partAddress(parts.size() + 1), page("<p>Nothing here</p>"));
    }

    private List<Offer> offersIn(String cards) {
        return offers(
                shopWith(List.of(List.of())).serve(partAddress(1), page(cards)).crawl(platform()));
    }

    /** HTML has no empty list: a shop with no products looks the same as a selector that has stopped matching. */
    @Test
    @Override
    protected void anEmptyCatalogueIsComplete() {
        assertThatThrownBy(() -> platform().list(shopWith(List.of())))
                .isInstanceOf(CutOff.class)
                .hasMessageContainingAll(".card", "matches nothing");
    }

    @Test
    void aPriceThatIsFoundInNoItemCutsTheRunOff() {
        assertThatThrownBy(() -> offersIn(card(1, "Fig", "<p class=cost>5</p>")))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("price finds nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <p class=price>ab 1.299,00&nbsp;€ *</p>                          | 1299  | EUR
            <p class=price>12,000원</p>                                      | 12000 | KRW
            <p class=price>£19<sup>99</sup></p>                              | 19.99 | GBP
            <p class=price>-20% 16,00 €</p>                                  | 16    | EUR
            <p class=price><del>£25.00</del> £19.00</p>                      | 19    | GBP
            <del><b class=price>£25.00</b></del> <b class=price>£19.00</b>   | 19    | GBP
            """)
    void thePriceIsWhatAShopperPays(String html, BigDecimal price, String currency) {
        Offer offer = offersIn(card(1, "Fig", html)).get(0);

        assertThat(offer.price()).isEqualByComparingTo(price);
        assertThat(offer.currency()).isEqualTo(currency);
    }

    @ParameterizedTest
    @CsvSource({"del", ".price", ".was"})
    void theListPriceMayBeCrossedOut(String selector) {
        recipe.field(RecipeField.LIST_PRICE, selector);

        Offer offer = offersIn(card(1, "Fig", "<p class=price>£19 <i class=was><del>£25</del></i></p>"))
                .get(0);

        assertThat(offer.price()).isEqualByComparingTo("19");
        assertThat(offer.listPrice()).isEqualByComparingTo("25");
    }

    @Test
    void anItemWithoutTheSoldOutBadgeIsInStock() {
        recipe.field(RecipeField.SOLD_OUT, ".badge");

        assertThat(offersIn(card(1) + card(2, "Fig", "<p class=price>5</p><i class=badge></i>")))
                .extracting(Offer::availability)
                .containsExactly(Availability.IN_STOCK, Availability.OUT_OF_STOCK);
    }

    @Test
    void aRegexKeepsItsGroup() {
        recipe.field(RecipeField.SKU, new FieldRule.Found(RecipeDraft.place("small"), "No\\. (\\S+)", 0, ""));

        assertThat(offersIn(card(1, "Fig", "<p class=price>5</p><small>New</small><small>No. F-7 (tin)</small>")))
                .extracting(Offer::sku)
                .containsExactly("F-7");
    }

    @Test
    void everyPriceOfARecordedShopwareListIsRead() {
        byte[] recorded = Recordings.html("shopware/es-drei-search-list.html");
        List<String> prices = Pattern.compile("price--default[^>]*>\\s*(\\d+),(\\d\\d)")
                .matcher(new String(recorded, UTF_8))
                .results()
                .map(price -> price.group(1) + "." + price.group(2))
                .toList();
        recipe.list(".product--box", "/search?p={page}")
                .field(RecipeField.ID, "@data-ordernumber")
                .field(RecipeField.TITLE, ".product--title@title")
                .field(RecipeField.PRICE, ".price--default")
                .field(RecipeField.URL, ".product--title")
                .field(RecipeField.IMAGE, "img@srcset");

        Reading reading = new MemoryShop().otherwise(url -> recorded).crawl(platform());

        assertThat(reading.malformed()).isEmpty();
        assertThat(offers(reading))
                .hasSize(41)
                .allSatisfy(offer -> assertThat(offer.currency()).isEqualTo("EUR"))
                .extracting(offer -> offer.price().toString())
                .isEqualTo(prices);
        Offer second = offers(reading).get(1);
        assertThat(second.id()).isEqualTo("S100383");
        assertThat(second.title()).isEqualTo("Wasser (demineralisiert, gereinigt, Ph. Eur., USP, NF)");
        assertThat(second.url()).contains("/laborhilfsmittel/652/");
        assertThat(second.image()).endsWith("art_652_200x200.jpg");
    }
}
