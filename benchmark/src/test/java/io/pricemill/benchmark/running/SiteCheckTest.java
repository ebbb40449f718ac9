package io.pricemill.benchmark.running;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.benchmark.checking.Truth;
import io.pricemill.benchmark.checking.WrongOutput;
import io.pricemill.simulator.workload.Listing;
import io.pricemill.simulator.workload.Offer;
import io.pricemill.simulator.workload.Platform;
import io.pricemill.simulator.workload.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class SiteCheckTest {
    private final Shop shop = new Shop(0, Platform.SHOPIFY, 0, 100);
    private final Truth truth = new Truth();

    @BeforeEach
    void crawl() {
        truth.crawled(shop, 1);
    }

    @Test
    void historiesThatEndAtThePresentPricesPass(@TempDir Path folder) throws IOException {
        Site site = withHistoryUntil(1, folder);
        assertThatCode(() -> site.check(truth)).doesNotThrowAnyException();
    }

    @Test
    void aStaleHistoryBesideTheRightPriceFails(@TempDir Path folder) throws IOException {
        Site site = withHistoryUntil(0, folder);
        assertThatThrownBy(() -> site.check(truth))
                .isInstanceOf(WrongOutput.class)
                .hasMessageStartingWith("the site's history has");
    }

    private Site withHistoryUntil(int lastRound, Path folder) throws IOException {
        ObjectNode file = JsonMapper.shared().createObjectNode();
        for (Listing listing : shop.listings()) {
            ObjectNode product = file.withArrayProperty("products").addObject();
            for (int size = 0; size < listing.offers(1).size(); size++) {
                Offer offer = listing.offers(1).get(size);
                add(product, "offers", offer).put("price", offer.price().toPlainString());
                ArrayNode points = add(product, "history", offer).putArray("points");
                for (int round = 0; round <= lastRound; round++) {
                    Offer then = listing.offers(round).get(size);
                    points.addObject().put("price", then.price().toPlainString());
                }
            }
        }
        Path products = Files.createDirectories(folder.resolve("data/v2/products"));
        JsonMapper.shared().writeValue(products.resolve("0.json"), file);
        return new Site(folder);
    }

    private ObjectNode add(ObjectNode product, String list, Offer offer) {
        return product.withArrayProperty(list)
                .addObject()
                .put("shop", shop.id())
                .put("id", Long.toString(offer.id()));
    }
}
