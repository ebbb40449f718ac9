package io.pricemill.monitor.alerts;

import static java.util.stream.Collectors.joining;

import io.pricemill.model.PlainText;
import io.pricemill.model.watches.Finding;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An alert in Discord's markup, within its length limit. Whatever a shop wrote stays text. */
final class DiscordMessage {
    static final int LIMIT = 2_000;
    private static final int LONGEST_TITLE = 150;
    private static final int LONGEST_LINE = 600;
    private static final int LONGEST_COMMAND = 600;
    private static final Pattern MARKUP = Pattern.compile("[\\\\*_~`|\\[<]|(?m:^[#>-])");

    private DiscordMessage() {}

    static String of(Alert alert) {
        String title = "**" + escape(PlainText.oneLine(alert.title(), LONGEST_TITLE)) + "**\n";
        if (alert.prices() != null) {
            return title
                    + PriceList.within(LIMIT - title.length(), String::length, alert.prices(), DiscordMessage::item);
        }
        String command = alert.command() == null
                ? ""
                : "\n```\n" + PlainText.cut(alert.command(), LONGEST_COMMAND).replace("```", "` ` `") + "\n```";
        // Cut line by line first, so that a long reason does not push out the advice below it.
        String text = alert.text()
                .lines()
                .map(line -> escape(PlainText.cut(line, LONGEST_LINE)))
                .collect(joining("\n"));
        return title + PlainText.cut(text, LIMIT - title.length() - command.length()) + command;
    }

    private static String item(Finding finding) {
        String links = Stream.of(link("offer", finding.url()), link("compare", finding.productUrl()))
                .flatMap(Optional::stream)
                .collect(joining(" · "));
        return escape(PriceList.describe(finding)) + (links.isEmpty() ? "" : "\n" + links);
    }

    private static Optional<String> link(String label, @Nullable String address) {
        return PriceList.linkable(address).map(url -> "[" + label + "](<" + url + ">)");
    }

    private static String escape(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }
}
