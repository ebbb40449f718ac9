package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.receivers.FakeNtfy;
import io.pricemill.simulator.receivers.FakeWebhook;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An operator with watches and four destinations, over an import, a first crawl, a held run and a sale. */
class PriceAlertsTest {
    private static final int ITEMS = 300;
    private static final String NAME = "@everyone **샤넬 Rosé** =1+1";

    @AutoClose
    private final FakeDiscord operating = new FakeDiscord();

    @AutoClose
    private final FakeDiscord deals = new FakeDiscord();

    @AutoClose
    private final FakeNtfy ntfy = new FakeNtfy();

    @AutoClose
    private final FakeWebhook webhook = new FakeWebhook();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(List.of());

    @AutoClose
    private final SimulatedShop birch = SimulatedShop.shopify(Items.numbered(20));

    @Test
    void eachEventAlertsOnceAndGroupedAndNoneComesFromAHeldRun(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("pricemill.yml"), """
                contact: mailto:ops@example.com
                crawl: { delay: 0s }
                site: { currency: USD }
                alerts:
                  discord: %s
                  ntfy: %s
                  webhook: %s
                  prices: { discord: "%s" }
                watches:
                  - { search: rose 샤넬, target: 60, restock: true }
                  - { brand: ACME, drop: 10%%, record-low: true, restock: true }
                  - { search: vetiver, target: 5, record-low: true }
                  - { product: 99999, target: 5 }
                  - { brand: Akme, drop: 10%% }
                shops:
                %s%s""".formatted(
                        operating.url(),
                        ntfy.url(),
                        webhook.url(),
                        deals.url(),
                        Operator.shop("alder", alder),
                        Operator.shop("birch", birch)));
        var operator = new Operator(folder).withServers(TestServers.newDatabase(), TestServers.broker());

        // The vetiver's first crawled price is a hundredth of this, so it waits for the second crawl.
        Files.writeString(folder.resolve("old.csv"), "Shop;ID;Date;Price\nAlder;9101;31.01.2024;129,99\n");
        operator.types("import", "history", "old.csv").exitsWith(0);

        alder.stock(withScents(Items.numbered(ITEMS), "50.00"));
        operator.types("run", "--once").exitsWith(0);

        assertThat(deals.messages())
                .singleElement()
                .asString()
                .contains("50.00 USD, within the target of 60 USD", alder.url().toString());
        assertThat(ntfy.messages())
                .map(FakeNtfy.Notification::title)
                .containsExactly(
                        "Price alert at alder: " + NAME,
                        "The watch \"product 99999\" finds no product",
                        "The watch \"brand Akme\" finds no offer");

        alder.stock(withScents(onSale(ITEMS), "49.00"));
        birch.stock(onSale(10));
        operator.types("run", "--once").exitsWith(3);

        assertThat(deals.messages())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("**301 price alerts at alder**")
                .contains("Vetiver")
                .endsWith(" more");
        assertThat(operating.messages()).hasSize(3).last().asString().startsWith("**birch: run held**");
        assertThat(webhook.messages())
                .filteredOn(body -> body.has("prices"))
                .map(body -> body.at("/prices/offers").size())
                .containsExactly(1, ITEMS + 1);

        operator.types("accept", "birch").exitsWith(0);

        assertThat(deals.messages()).hasSize(3).last().asString().startsWith("**10 price alerts at birch**");
        assertThat(ntfy.messages()).map(FakeNtfy.Notification::title).hasSize(7).contains("Recovered: birch: run held");
        assertThat(webhook.messages()).hasSize(7);
        assertThat(deals.pingedAnyone()).isFalse();
    }

    /** By different amounts, as in a real sale. */
    private static List<Item> onSale(int count) {
        return Items.numbered(count).stream()
                .map(item -> item.withPrice(BigDecimal.valueOf(300 + item.id() % 7 * 90, 2)))
                .toList();
    }

    private static List<Item> withScents(List<Item> items, String price) {
        var rose = new Item(
                9000, "Fleur", NAME, List.of(new Item.Variant(9001, "", new BigDecimal(price), null, true, null)));
        var vetiver = new Item(
                9100,
                "Fleur",
                "Vetiver",
                List.of(new Item.Variant(9101, "", new BigDecimal("1.30"), null, true, null)));
        return Stream.concat(items.stream(), Stream.of(rose, vetiver)).toList();
    }
}
