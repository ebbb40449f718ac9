package io.pricemill.platforms.recipes;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.recipes.HtmlLists.card;
import static io.pricemill.platforms.recipes.HtmlLists.next;
import static io.pricemill.platforms.recipes.HtmlLists.page;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.MemoryShop;
import java.util.List;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecipePagingTest {
    private final MemoryShop shop = new MemoryShop();
    private final RecipeDraft byLink = RecipeDraft.html("/teas").next(".next");
    private final RecipeDraft byNumber = RecipeDraft.html("/teas?p={page}");

    private List<String> ids(RecipeDraft recipe) {
        return offers(shop.crawl(recipe.platform())).stream().map(Offer::id).toList();
    }

    private AbstractThrowableAssert<?, ?> cutOff(RecipeDraft recipe) {
        return assertThatThrownBy(() -> recipe.platform().list(shop)).isInstanceOf(CutOff.class);
    }

    private static String json(String more, int id) {
        return "{\"more\":%s,\"products\":[{\"id\":%d,\"name\":\"Fig\",\"price\":5}]}".formatted(more, id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#", "javascript:void(0)", "?p=2", "/teas", "/teas#top"})
    void aNextLinkThatLeadsNowhereOrBackIsTheEnd(String lastLink) {
        shop.serve("/teas", page(card(1) + next("?p=2"))).serve("/teas?p=2", page(card(2) + next(lastLink)));

        assertThat(ids(byLink)).containsExactly("1", "2");
        assertThat(shop.requests).containsExactly("/teas", "/teas?p=2");
    }

    @Test
    void endlessNextLinksEndWhereTheItemsRepeat() {
        shop.otherwise(url -> {
            int asked = shop.requests.size();
            return page(card(Math.min(asked, 3)) + next("?p=" + (asked + 1))).getBytes(UTF_8);
        });

        assertThat(ids(byLink)).containsExactly("1", "2", "3");
        assertThat(shop.requests).hasSize(4);
    }

    @Test
    void endlessNewItemsAreCutOffAtTheRequestCap() {
        shop.otherwise(url -> {
            int asked = shop.requests.size();
            if (asked > 50) {
                throw new CutOff("the request cap was reached");
            }
            return page(card(asked) + next("?p=" + (asked + 1))).getBytes(UTF_8);
        });

        cutOff(byLink).hasMessageContaining("request cap");
        assertThat(shop.pages).hasSize(50);
    }

    @Test
    void aNextLinkThatOnlyAScriptCanFollowIsNotTheEnd() {
        shop.serve("/teas", page(card(1) + next("javascript:goPage(2)")));

        cutOff(byLink).hasMessageContaining("put {page}");
    }

    @Test
    void aMissingPageIsNotTheEndUnlessNextSaysSo() {
        shop.serve("/teas?p=1", page(card(1) + next("javascript:goPage(2)"))).serve("/teas?p=2", page(card(2)));

        assertThat(ids(byNumber.next(".next"))).containsExactly("1", "2");
        cutOff(RecipeDraft.html("/teas?p={page}")).hasMessageContainingAll("list page 3", "give the recipe a `next`");
    }

    @ParameterizedTest
    @ValueSource(strings = {"false", "null", "0", "\"\""})
    void aFlagEndsANumberedList(String noMore) {
        shop.serve("/api?p=1", json("true", 1)).serve("/api?p=2", json(noMore, 2));

        assertThat(ids(RecipeDraft.json("/api?p={page}").next("/more"))).containsExactly("1", "2");
    }

    @Test
    void aJsonAnswerMayNameItsNextPage() {
        shop.serve("/api", json("\"/api?after=a1\"", 1)).serve("/api?after=a1", json("null", 2));

        assertThat(ids(RecipeDraft.json("/api").next("/more"))).containsExactly("1", "2");
    }

    @Test
    void anOffsetGrowsByTheItemsOfEachPage() {
        shop.serve("/teas?from=0", page(card(1) + card(2)))
                .serve("/teas?from=2", page(card(3)))
                .serve("/teas?from=3", page(""));

        assertThat(ids(RecipeDraft.html("/teas?from={offset}"))).containsExactly("1", "2", "3");
    }

    @Test
    void aListIsNotEndedByAnEmptyListOrByItemsOfAnother() {
        shop.serve("/new?p=1", page(""))
                .serve("/sale?p=1", page(card(1)))
                .serve("/sale?p=2", page(""))
                .serve("/all?p=1", page(card(1)))
                .serve("/all?p=2", page(card(2)))
                .serve("/all?p=3", page(""));

        assertThat(ids(RecipeDraft.html("/new?p={page}", "/sale?p={page}", "/all?p={page}")))
                .contains("1", "2");
    }

    @Test
    void bareFragmentsEndAtAnEmptyAnswerButNotAtAnErrorPage() {
        shop.serve("/teas?p=1", card(1)).serve("/teas?p=2", "");
        assertThat(ids(byNumber)).containsExactly("1");

        shop.serve("/teas?p=2", "<title>Down for maintenance</title>");
        cutOff(byNumber).hasMessageContainingAll("list page 2 (/teas?p=2)", "does not look like");
    }

    @Test
    void linkedProductPagesAreVisitedOnceAndRead() {
        shop.serve("/teas", page(card(1) + card(2) + card(1)))
                .serve("/p/1", page("<h1>Fig</h1><b class=now>£5</b>"))
                .serve("/p/2", page("<h1>Plum</h1><b class=now>£6</b>"));
        RecipeDraft recipe = new RecipeDraft().list(".card", "/teas").links("a").field(RecipeField.PRICE, ".now");

        assertThat(offers(shop.crawl(recipe.platform())))
                .extracting(offer -> offer.id() + " " + offer.title() + " " + offer.price())
                .containsExactly("/p/1 Fig 5.00", "/p/2 Plum 6.00");
    }

    @Test
    void itemsWithoutLinksCutTheRunOff() {
        shop.serve("/teas", page(card(1)));

        cutOff(new RecipeDraft().list(".card", "/teas").links("a.more")).hasMessageContaining("finds no link");
    }
}
