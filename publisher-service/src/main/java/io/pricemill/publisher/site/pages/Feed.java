package io.pricemill.publisher.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.deals.Deal;
import io.pricemill.publisher.site.deals.PriceCut;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The newest deals as an Atom feed. An entry keeps its id from build to build, so a reader shows it once. */
final class Feed {
    static final String PATH = "deals.atom";

    /** What XML forbids, and the controls by which a title could turn the price after it back to front. */
    private static final Pattern UNFIT =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\x{fffe}\\x{ffff}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]");

    record Entry(UUID id, String title, String summary, String kind, String link, Instant updated) {}

    record Content(
            UUID id,
            String language,
            String title,
            String author,
            @Nullable String self,
            String link,
            Instant updated,
            List<Entry> entries) {}

    private Feed() {}

    static String render(List<Deal> news, Edition edition, Wording wording) throws IOException {
        String site = edition.settings().title();
        List<Entry> entries =
                news.stream().map(deal -> entry(deal, edition, wording)).toList();
        Instant updated = entries.stream()
                .findFirst()
                .map(Entry::updated)
                .or(edition::dataAt)
                .orElse(edition.publishedAt());
        var content = new Content(
                id(edition.addressOf(PATH).orElse(site)),
                wording.locale().toLanguageTag(),
                xml(wording.text("deals") + " – " + site),
                xml(site),
                edition.addressOf(PATH).orElse(null),
                link("deals/", edition),
                updated.truncatedTo(ChronoUnit.SECONDS),
                entries);
        return Resources.template(PATH).execute(content);
    }

    private static Entry entry(Deal deal, Edition edition, Wording wording) {
        Map<String, String> values = new HashMap<>();
        values.put("title", deal.title());
        values.put("shop", deal.shop());
        values.put("price", wording.money(new BigDecimal(deal.price()), deal.currency()));
        PriceCut drop = deal.drop();
        if (drop != null) {
            values.put("percent", drop.percent().toBigInteger().toString());
            values.put("reference", wording.money(new BigDecimal(drop.reference()), deal.currency()));
        }
        String kind = deal.kind().code();
        return new Entry(
                id(String.join(
                        "\n", kind, deal.shop(), deal.product(), deal.at().toString())),
                xml(wording.text("feedTitle", values)),
                xml(wording.text("news_" + kind, values)),
                kind,
                link("product/?id=" + deal.product(), edition),
                deal.at().truncatedTo(ChronoUnit.SECONDS));
    }

    /** Without a public address, relative to the feed. */
    private static String link(String path, Edition edition) {
        return edition.addressOf(path).orElse(path);
    }

    private static UUID id(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
    }

    private static String xml(String text) {
        return UNFIT.matcher(text).replaceAll(" ");
    }
}
