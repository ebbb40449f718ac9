package io.pricemill.platforms;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.platforms.Reply.Failure;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a platform whose catalogue takes several requests must do as well. */
public abstract class PartedPlatformContract extends PlatformContract {

    /** The address of one part of a catalogue at the root, from 1. */
    protected abstract String partAddress(int part);

    @ParameterizedTest
    @EnumSource(Failure.class)
    void aFailedPartCutsTheRunOffAndKeepsWhatCameBefore(Failure failure) {
        MemoryShop shop = shopWith(List.of(Item.range(1, 2), Item.range(3, 4))).fail(partAddress(2), failure, 400);

        assertThatThrownBy(() -> platform().list(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining(partAddress(2) + " answered 400");
        assertThat(offers(shop.read(platform()))).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "<!DOCTYPE html><html><body>Are you human?</body></html>",
                "{\"url\":\"https://captcha.example/\"}",
                "{\"errors\":\"Page * Limit exceeds the 25000 limit.\"}",
                "{\"products\":[],\"errors\":\"throttled\"}",
                "{\"products\":[{\"id\":3}]",
                "[{\"id\":3},",
                "<urlset><url><loc>https://shop.example/p/3</loc></url>"
            })
    void aPartThatIsNoListCutsTheRunOff(String body) {
        MemoryShop shop = shopWith(List.of(Item.range(1, 2), Item.range(3, 4))).serve(partAddress(2), body);

        assertThatThrownBy(() -> platform().list(shop)).isInstanceOf(CutOff.class);
        assertThat(offers(shop.read(platform()))).hasSize(2);
    }
}
