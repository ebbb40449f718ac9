package io.pricemill.monitor.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.Destination;
import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.model.watches.Finding;
import io.pricemill.model.watches.PriceNews;
import io.pricemill.model.watches.Target;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.receivers.FakeNtfy;
import io.pricemill.simulator.receivers.FakeWebhook;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class PriceMessagesTest {
    private static final String AWKWARD =
            "=1+1 @everyone **[샤넬](https://a.example)**\r\nX-Priority: 5 =?UTF-8?B?aGk=?= 😀";
    private static final String ON_ONE_LINE = AWKWARD.replace("\r\n", " ");

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final FakeNtfy ntfy = new FakeNtfy();

    @AutoClose
    private final FakeWebhook webhook = new FakeWebhook();

    @Test
    void aTitleStaysTextOnEveryChannel() throws InterruptedException {
        sendEverywhere(news(1, AWKWARD, "https://alder.example/향 (1)>"));

        String link = "https://alder.example/%ED%96%A5%20%281%29%3E";
        assertThat(discord.pingedAnyone()).isFalse();
        assertThat(discord.messages().get(0).lines())
                .hasSize(3)
                .endsWith(
                        "• =1+1 @everyone \\*\\*\\[샤넬](https://a.example)\\*\\* X-Priority: 5 =?UTF-8?B?aGk=?= 😀: 39.00 USD, "
                                + "within the target of 40 USD, down 22% from 50.00 (the 30-day low), a record low at this shop (watch: rose)",
                        "[offer](<" + link + ">) · [compare](<https://prices.example/product/?id=3>)");
        assertThat(ntfy.messages()).singleElement().satisfies(notification -> {
            assertThat(notification.title()).isEqualTo("Price alert at alder: " + ON_ONE_LINE);
            assertThat(notification.message())
                    .startsWith("• " + ON_ONE_LINE)
                    .contains("https://prices.example/product/?id=3");
            assertThat(notification.click()).isEqualTo(link);
            assertThat(notification.markdown()).isFalse();
        });
        assertThat(ntfy.requests().get(0).header("X-Priority")).isEmpty();
        assertThat(webhook.messages().get(0).at("/prices/offers/0/title").asString())
                .isEqualTo(AWKWARD);
    }

    @Test
    void onlyWebAddressesBecomeLinks() throws InterruptedException {
        sendEverywhere(news(1, "Rose", "javascript:alert(1)"));

        assertThat(discord.messages().get(0)).doesNotContain("javascript");
        assertThat(ntfy.messages().get(0).toString()).doesNotContain("javascript");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "*", "향", "😀"})
    void aSaleIsOneMessageThatCountsWhatItLeavesOut(String letter) throws InterruptedException {
        sendEverywhere(news(500, letter.repeat(300), "https://alder.example/" + "p".repeat(370)));

        for (String message :
                List.of(discord.messages().get(0), ntfy.messages().get(0).message())) {
            long shown = message.lines().filter(line -> line.startsWith("•")).count();
            assertThat(shown).isPositive();
            assertThat(message).endsWith("… and " + (500 - shown) + " more");
        }
        assertThat(webhook.messages().get(0).at("/prices/offers")).hasSize(500);
    }

    @Test
    void aLongOperatingAlertKeepsItsAdviceAndCommandOnNtfy() throws InterruptedException {
        sendEverywhere(new Alert("향".repeat(900), "향".repeat(9000) + "\nLook at the shop.", "accept alder"));

        assertThat(ntfy.messages().get(0).message()).endsWith("Look at the shop.\naccept alder");
    }

    @Test
    void theManualShowsTheBodyThatTheWebhookSends() throws Exception {
        String manual = Files.readString(Path.of("../docs/price-alerts.md"));
        String example = manual.split("```json", -1)[1].split("```", -1)[0];

        sendEverywhere(news(1, "Rose 50ml", "https://alder.example/rose"));

        assertThat(webhook.messages()).containsExactly(JsonMapper.shared().readTree(example));
    }

    private static Alert news(int count, String title, String url) {
        var finding = new Finding(
                "11",
                "3",
                title,
                "Acme",
                new BigDecimal("39.00"),
                "USD",
                url,
                "https://prices.example/product/?id=3",
                List.of("rose"),
                new Target(new BigDecimal("40"), "USD"),
                new Finding.Fall(new BigDecimal("22.0"), new BigDecimal("50.00"), false),
                true,
                false);
        return Alert.of(new PriceNews(
                "alder", 7, count, Stream.generate(() -> finding).limit(count).toList()));
    }

    private void sendEverywhere(Alert alert) throws InterruptedException {
        var entry = new AlertBook.Entry(1, Instant.parse("2026-07-25T19:11:02Z"), alert, null);
        Map<Channel, URI> urls =
                Map.of(Channel.DISCORD, discord.url(), Channel.NTFY, ntfy.url(), Channel.WEBHOOK, webhook.url());
        for (Channel channel : Channel.values()) {
            Sender sender = Sender.to(new Destination(channel, Destination.Scope.ALL, urls.get(channel), null));
            assertThat(sender.send(entry).next()).as(channel.code()).isEqualTo(Sender.Next.DONE);
        }
    }
}
