package io.pricemill.platforms.links;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.PlatformContract;
import io.pricemill.platforms.Reply;
import java.util.List;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;

class CategoryShopTest extends PlatformContract {

    @Override
    protected Platform platform() {
        return new CategoryShop();
    }

    @Override
    protected void stock(MemoryShop shop, String folder, List<List<Item>> parts) {
        shop.serve(shop.shopUrl().toString(), "<nav><a href='%s/category/tea'>Tea</a></nav>".formatted(folder));
        for (int part = 1; part <= parts.size(); part++) {
            // The last page's next link points to itself.
            String next = folder + partAddress(Math.min(part + 1, parts.size()));
            var cards = new StringBuilder();
            for (Item item : parts.get(part - 1)) {
                String address = folder + "/product/" + item.id();
                cards.append("<li><a href='%s'>%s</a> <b>5,00 €</b></li>"
                        .formatted(address, Entities.escape(item.titleText())));
                shop.serve(address, """
                        <script type="application/ld+json">
                        {"@type":"Product","sku":"%d","name":%s,"offers":{"price":%s,"priceCurrency":"USD"}}
                        </script>
                        """.formatted(item.id(), item.title(), item.price()));
            }
            shop.serve(folder + partAddress(part), "<ul>%s</ul><a rel=next href='%s'>Next</a>".formatted(cards, next));
        }
    }

    private static String partAddress(int part) {
        return "/category/tea" + (part == 1 ? "" : "?page=" + part);
    }

    /** Without a product, nothing shows that the shop's links were understood. */
    @Test
    @Override
    protected void anEmptyCatalogueIsComplete() {
        assertThatThrownBy(() -> shopWith(List.of()).crawl(platform())).isInstanceOf(CutOff.class);
    }

    @Test
    void aNextLinkThatPointsToItsOwnPageEndsTheList() {
        MemoryShop shop = shopWith(List.of(Item.range(1, 2), Item.range(2, 4), Item.range(5, 6)));

        assertThat(offers(shop.crawl(platform()))).extracting(Offer::id).containsExactly("1", "2", "3", "4", "5", "6");
        assertThat(shop.requests)
                .filteredOn(request -> request.contains("category"))
                .hasSize(3);
    }

    @Test
    void aFailedListPageCutsTheRunOffAndKeepsWhatCameBefore() {
        MemoryShop shop = shopWith(List.of(Item.range(1, 2), Item.range(3, 4)))
                .fail(partAddress(2), Reply.Failure.UNAVAILABLE, 503);

        assertThatThrownBy(() -> platform().list(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("503");
        assertThat(offers(shop.read(platform()))).hasSize(2);
    }

    @Test
    void linksThatActOrLeaveTheShopAreNotFollowed() {
        MemoryShop shop = shopWith(List.of(Item.range(1, 2))).serve(MemoryShop.ORIGIN, """
                <nav><a href=/category/tea>Tea</a> <a href=/cart>Cart</a> <a href=/account/logout>Log out</a>
                <a href=/category/tea?add-to-cart=1>Buy</a> <a href=https://other.example/category/x>Friends</a></nav>""");

        shop.crawl(platform());

        assertThat(shop.requests).containsExactly("", "/category/tea", "/product/1", "/product/2");
    }
}
