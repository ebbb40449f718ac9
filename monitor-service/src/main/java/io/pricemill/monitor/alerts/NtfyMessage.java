package io.pricemill.monitor.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.pricemill.model.PlainText;
import io.pricemill.model.watches.Finding;
import io.pricemill.model.watches.PriceNews;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An alert for ntfy, as plain text within its limits.
 *
 * @param title encoded for a header
 * @param click what a tap on the notification opens
 */
record NtfyMessage(String title, String body, Optional<String> click) {
    /** ntfy makes an attachment of 4,096 bytes, and a push to a phone has to fit the title and link in too. */
    static final int MOST_BYTES = 3_000;

    private static final int BYTES_A_CHARACTER = 3;
    private static final int LONGEST_TITLE = 150;
    private static final int LONGEST_LINE = 400;
    private static final int LONGEST_COMMAND = 300;
    /** Eleven code points keep an encoded word within the 75 characters of RFC 2047. */
    private static final Pattern WORD = Pattern.compile(".{1,11}", Pattern.DOTALL);

    static NtfyMessage of(Alert alert) {
        String title = encode(PlainText.oneLine(alert.title(), LONGEST_TITLE));
        PriceNews news = alert.prices();
        if (news == null) {
            return new NtfyMessage(title, operating(alert), Optional.empty());
        }
        String body = PriceList.within(MOST_BYTES, text -> text.getBytes(UTF_8).length, news, PriceList::plainItem);
        Finding first = news.offers().get(0);
        return new NtfyMessage(title, body, news.total() == 1 ? PriceList.linkable(first.url()) : Optional.empty());
    }

    private static String operating(Alert alert) {
        String command = alert.command() == null ? "" : "\n" + PlainText.cut(alert.command(), LONGEST_COMMAND);
        String text = alert.text()
                .lines()
                .map(line -> PlainText.cut(line, LONGEST_LINE))
                .collect(joining("\n"));
        return PlainText.cut(text, MOST_BYTES / BYTES_A_CHARACTER - command.length()) + command;
    }

    /** Even ASCII is encoded, since ntfy would decode a title that only looks as if it were. */
    private static String encode(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> "=?UTF-8?B?"
                        + Base64.getEncoder().encodeToString(word.group().getBytes(UTF_8)) + "?=")
                .collect(joining(" "));
    }
}
