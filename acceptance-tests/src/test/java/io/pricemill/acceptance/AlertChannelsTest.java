package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.simulator.discord.DiscordReplies;
import io.pricemill.simulator.discord.FakeDiscord;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code alerts test}. */
class AlertChannelsTest {
    private static final String SHOP = "  - { id: alder, url: 'https://alder.example' }\n";

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @Test
    void sendsOneMessageWithNoServerStartedAndSaysWhyIfItCannot() throws Exception {
        var operator = new Operator(folder);
        operator.configure(discord, "", SHOP);

        assertThat(operator.types("alerts", "test").exitsWith(0).out()).isEqualTo("alerts.discord: delivered\n");
        assertThat(discord.messages()).singleElement().asString().startsWith("**Test alert from Pricemill**");
        assertThat(folder.resolve("data")).doesNotExist();

        discord.replyNext(DiscordReplies.addressBanned());
        Program banned = operator.types("alerts", "test").exitsWith(1);
        assertThat(banned.out() + banned.err())
                .contains("not delivered", "429", "600 s")
                .doesNotContain(discord.url().getPath());
    }

    @Test
    void saysSoIfAlertsReachNobody() throws Exception {
        Files.writeString(folder.resolve("pricemill.yml"), "contact: ops@example.com\nshops:\n" + SHOP);

        assertThat(new Operator(folder).types("alerts", "test").exitsWith(2).err())
                .contains("names no channel", "alerts.discord");
    }
}
