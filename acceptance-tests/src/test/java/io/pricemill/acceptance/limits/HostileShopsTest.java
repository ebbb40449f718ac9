package io.pricemill.acceptance.limits;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.Pictures;
import io.pricemill.simulator.shops.SimulatedShop;
import java.awt.Color;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All hostile shops and a healthy one at once, in the one heap that the five services and the broker share. */
class HostileShopsTest {
    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final SimulatedShop healthy = SimulatedShop.shopify(Items.numbered(300));

    @Test
    void eachIsRefusedByTheNameOfItsLimitWhileAHealthyShopIsPublished() throws Exception {
        healthy.images(item -> Optional.of(healthy.url() + "/bomb.png"))
                .intercept("/bomb.png", imageOfABillionPixels());
        try (var hostile = new HostileShops(healthy.url().resolve("/entity"))) {
            var operator = new Operator(folder).with("PRICEMILL_JAVA_OPTS", "-Xmx512m -XX:+ExitOnOutOfMemoryError");
            String entries = hostile.all.stream().map(HostileShops.Shop::entry).collect(Collectors.joining());
            operator.configure(discord, "images: { folder: pictures }", entries, Operator.shop("healthy", healthy));

            Program run = operator.types("run", "--once").exitsWith(3);

            Rows runs = operator.exports("runs");
            assertThat(hostile.all).allSatisfy(shop -> {
                assertThat(runs.of(shop.id()).column("reason"))
                        .as(shop.id())
                        .singleElement(InstanceOfAssertFactories.STRING)
                        .contains(shop.limit());
                assertThat(wordsOfAlerts()).contains(shop.id());
            });
            assertThat(runs.of("healthy").last())
                    .containsEntry("outcome", "released")
                    .containsEntry("count", "300");
            assertThat(run.err()).contains("1 oversized").doesNotContainIgnoringCase("parked");
            assertThat(operator.siteStatus()
                            .get("shops")
                            .valueStream()
                            .filter(shop -> shop.get("offers").asInt() > 0))
                    .extracting(shop -> shop.get("id").asString())
                    .containsExactlyInAnyOrder("healthy", "trickle");
            assertThat(healthy.requests()).extracting(Request::path).doesNotContain("/entity");
        }
    }

    private String[] wordsOfAlerts() {
        return String.join(" ", discord.messages()).split("[\\s,:*]+");
    }

    private static Response imageOfABillionPixels() {
        ByteBuffer file = ByteBuffer.wrap(Pictures.bottle("png", 20, 20, Color.RED));
        int widthAt = 16;
        file.putInt(widthAt, 50_000).putInt(widthAt + Integer.BYTES, 20_000);
        return Response.of(200, "image/png", file.array());
    }
}
