package io.pricemill.monitor.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiscordMessageTest {
    @Test
    void shopTextStaysTextAndTheCommandStaysCopyable() {
        var alert = new Alert("my_shop: run held", "# [a](b) *c* <@1> `d`\n> e", "./pricemill accept my_shop");

        assertThat(DiscordMessage.of(alert)).isEqualTo("""
                **my\\_shop: run held**
                \\# \\[a](b) \\*c\\* \\<@1> \\`d\\`
                \\> e
                ```
                ./pricemill accept my_shop
                ```""");
    }

    @Test
    void aLongReasonLosesItsTailButNotTheAdviceOrTheCommand() {
        String message = DiscordMessage.of(new Alert("Held", "*😀".repeat(3000) + "\nLook at the shop.", "accept"));

        assertThat(message).hasSizeLessThanOrEqualTo(DiscordMessage.LIMIT).contains("Look at the shop.", "accept");
        assertThat(new String(message.getBytes(UTF_8), UTF_8)).isEqualTo(message);
    }

    @Test
    void manyLinesAreCutToTheLimit() {
        assertThat(DiscordMessage.of(new Alert("Held", "a drop\n".repeat(900), null)))
                .hasSize(DiscordMessage.LIMIT);
    }
}
