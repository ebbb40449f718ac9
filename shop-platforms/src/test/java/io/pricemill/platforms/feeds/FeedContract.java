package io.pricemill.platforms.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.PlatformContract;
import io.pricemill.platforms.Reading;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A feed is one file at the shop's own address. */
abstract class FeedContract extends PlatformContract {

    abstract String header();

    @Override
    protected void stock(MemoryShop shop, String folder, List<List<Item>> parts) {
        String rows = parts.stream()
                .flatMap(List::stream)
                .map(item -> item.id() + "\t" + item.titleText().replace('\n', ' ') + "\t" + item.priceText() + "\n")
                .collect(Collectors.joining());
        shop.serve(shop.shopUrl().toString(), header() + "\n" + rows);
    }

    Reading read(String text) {
        return read(text.getBytes(UTF_8), null);
    }

    Reading read(byte[] body, String contentType) {
        var file = new Document(MemoryShop.ORIGIN, contentType, body);
        return platform().read(Page.list(platform().name(), MemoryShop.ORIGIN, file, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<html>Down for maintenance</html>", "{\"errors\":\"throttled\"}", "id\ttitle\n1\tFig"})
    void anAnswerThatIsNoFeedCutsTheRunOff(String body) {
        MemoryShop shop = new MemoryShop().serve(MemoryShop.ORIGIN, body);

        assertThatThrownBy(() -> platform().list(shop)).isInstanceOf(CutOff.class);
    }
}
