package io.pricemill.platforms.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrayBreaksTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<br>",
                "</br>",
                " <BR /> <br>",
                "<\\/br>",
                "&lt;br&gt;",
                "&amp;lt;/br&amp;gt;",
                "&#60;br/&#62;",
                "%3Cbr%20%2F%3E",
                "%253C%252Fbr%253E",
                "\r\n        ",
                "\u00A0",
                "\u200B"
            })
    void strayBreaksAndSpaceAreTakenOffIdsAndLinks(String stray) {
        URI clean = URI.create("https://shop.example/p?no=17");

        assertThat(ShopText.id(stray + "17" + stray)).isEqualTo("17");
        assertThat(WebAddress.parse(stray + clean + stray)).contains(clean);
        assertThat(WebAddress.resolve("https://shop.example/", stray + "/p?no=17" + stray))
                .contains(clean);
    }

    @Test
    void aBreakInsideALinkIsClosedUp() {
        assertThat(WebAddress.parse("https://shop.example/p?no=17</br>&size=\n    8"))
                .contains(URI.create("https://shop.example/p?no=17&size=8"));
    }

    @Test
    void whatOnlyResemblesABreakStays() {
        assertThat(ShopText.id("BR 12 <brass>")).isEqualTo("BR 12 <brass>");
        assertThat(WebAddress.parse("https://shop.example/br/green tea"))
                .contains(URI.create("https://shop.example/br/green%20tea"));
    }
}
