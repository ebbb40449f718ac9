package io.pricemill.monitor.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.pricemill.model.PlainText;
import io.pricemill.model.watches.Finding;
import io.pricemill.model.watches.PriceNews;
import io.pricemill.model.watches.Target;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** The words of a price alert. These limits let any one offer fit any channel. */
final class PriceList {
    private static final int LONGEST_TITLE = 120;
    private static final int LONGEST_NAMES = 80;
    private static final int LONGEST_LINK = 400;
    private static final Pattern WEB = Pattern.compile("https?://", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNSAFE = Pattern.compile("[^!-~]|[<>()\\\\`]");

    private PriceList() {}

    static String title(PriceNews news) {
        return news.total() == 1
                ? "Price alert at %s: %s"
                        .formatted(news.shop(), titleOf(news.offers().get(0)))
                : String.format(Locale.ROOT, "%,d price alerts at %s", news.total(), news.shop());
    }

    /** As many whole items as fit the room, and the number of the rest. */
    static String within(int room, ToIntFunction<String> size, PriceNews news, Function<Finding, String> item) {
        var list = new StringBuilder();
        int shown = 0;
        for (Finding finding : news.offers()) {
            String next = (shown == 0 ? "" : "\n") + item.apply(finding);
            if (size.applyAsInt(list + next + rest(news.total() - shown - 1)) > room) {
                break;
            }
            list.append(next);
            shown++;
        }
        return list + rest(news.total() - shown);
    }

    static String plainItem(Finding finding) {
        return Stream.of(
                        Optional.of(describe(finding)),
                        linkable(finding.url()).map(url -> "  Offer: " + url),
                        linkable(finding.productUrl()).map(url -> "  Compare: " + url))
                .flatMap(Optional::stream)
                .collect(joining("\n"));
    }

    /** One line. It starts with a bullet, so that no title can start a heading, a list or a formula. */
    static String describe(Finding finding) {
        String names = PlainText.oneLine(String.join(", ", finding.watches()), LONGEST_NAMES);
        return "• %s: %s, %s (watch: %s)"
                .formatted(titleOf(finding), money(finding.price(), finding.currency()), reasons(finding), names);
    }

    /** A web address in a form that can stand in a message or a header, unless it is too long. */
    static Optional<String> linkable(@Nullable String address) {
        return Optional.ofNullable(address)
                .map(url -> UNSAFE.matcher(url).replaceAll(found -> UriUtils.encode(found.group(), UTF_8)))
                .filter(url -> url.length() <= LONGEST_LINK && WEB.matcher(url).lookingAt());
    }

    private static String reasons(Finding finding) {
        List<String> reasons = new ArrayList<>();
        Target target = finding.target();
        if (target != null) {
            reasons.add("within the target of " + money(target.amount(), target.currency()));
        }
        Finding.Fall drop = finding.drop();
        if (drop != null) {
            reasons.add("down %s%% from %s (%s)"
                    .formatted(
                            drop.percent().stripTrailingZeros().toPlainString(),
                            drop.reference().toPlainString(),
                            drop.shortHistory() ? "under 30 days of history" : "the 30-day low"));
        }
        if (finding.recordLow()) {
            reasons.add("a record low at this shop");
        }
        if (finding.restock()) {
            reasons.add("back in stock");
        }
        return String.join(", ", reasons);
    }

    private static String titleOf(Finding finding) {
        return PlainText.oneLine(finding.title(), LONGEST_TITLE);
    }

    private static String money(BigDecimal amount, @Nullable String currency) {
        return amount.toPlainString() + (currency == null ? "" : " " + currency);
    }

    private static String rest(int count) {
        return count == 0 ? "" : String.format(Locale.ROOT, "\n… and %,d more", count);
    }
}
