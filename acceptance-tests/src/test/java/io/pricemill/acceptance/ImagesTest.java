package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.Pictures;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The image lane through the whole stack, as someone who only ever runs {@code run --once} meets it. */
class ImagesTest {
    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final SimulatedShop shop = SimulatedShop.shopify(Items.numbered(5));

    @Test
    void oneRunPublishesPricesThenStoresImagesThenPublishesAgain() throws Exception {
        List<String> paths = List.of("/red.jpg", "/red.jpg", "/blue.png", "/broken.jpg", "/gone.jpg");
        var pricesAreLive = new CountDownLatch(1);
        Response red = Response.of(200, "image/jpeg", Pictures.bottle("jpeg", 900, 1200, Color.RED));
        shop.images(item -> Optional.of(shop.url() + paths.get((int) item.id() - 1)))
                .intercept(request ->
                        request.path().equals("/red.jpg") ? Optional.of(after(pricesAreLive, red)) : Optional.empty())
                .intercept("/blue.png", Response.of(200, "image/png", Pictures.bottle("png", 200, 300, Color.BLUE)))
                .intercept("/broken.jpg", Response.html(200, "<p>Oops"));
        var operator = new Operator(folder).withServers(TestServers.newDatabase(), TestServers.broker());
        operator.configure(discord, "images: { folder: pictures }", Operator.shop("alder", shop, "timeout: 3m"));

        try (Program run = operator.types("run", "--once")) {
            await().atMost(Program.PATIENCE).until(() -> run.err().contains("is live"));
            String firstBuild = operator.siteStatus().get("build").asString();
            pricesAreLive.countDown();

            assertThat(run.exitsWith(0).err())
                    .contains("Images: 2 stored, 0 waiting, 2 skipped (1 not found, 1 corrupt)");
            assertThat(operator.siteStatus().get("build").asString()).isNotEqualTo(firstBuild);
        }
        assertThat(shop.requests()).map(Request::path).containsOnlyOnce("/red.jpg", "/blue.png");
        assertThat(operator.types("images", "status").exitsWith(0).out())
                .contains("alder: 1 not found", "/gone.jpg answered 404");

        List<String> rows = operator.types("images", "prune", "--apply")
                .exitsWith(0)
                .out()
                .lines()
                .skip(1)
                .toList();
        assertThat(rows)
                .map(row -> row.split(" +", 2)[1].replaceAll(" +", " "))
                .containsExactly("2 in use", "1 in use");
        Path mostShared = folder.resolve("pictures").resolve(rows.get(0).split(" ")[0]);
        assertThat(ImageIO.read(mostShared.toFile()))
                .returns(375, BufferedImage::getWidth)
                .returns(500, BufferedImage::getHeight);

        try (Program serving = operator.types("serve", "--port", "0")) {
            String site = serving.awaitLine("Site:");
            String shown = Web.json(site + "data/v2/cards/0.json")
                    .at("/products/0/image")
                    .asString();
            assertThat(shown).isEqualTo("images/" + mostShared.getFileName());
            assertThat(ImageIO.read(URI.create(site + shown).toURL()).getHeight())
                    .isEqualTo(500);
        }
        operator.findsEveryViewTrueToItsEvents();
    }

    private static Response after(CountDownLatch moment, Response response) {
        await().atMost(Program.PATIENCE).until(() -> moment.getCount() == 0);
        return response;
    }
}
