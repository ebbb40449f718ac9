package io.pricemill.collector.fetching;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.markup.Html;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells a challenge, which stands in place of a page, from a page that only carries a captcha or a vendor's script. A
 * challenge has a sign that is peculiar to challenges, next to no text, and nothing for sale.
 */
final class Challenges {
    private static final int MAX_BYTES = 512 << 10;
    private static final int MAX_VISIBLE_CHARACTERS = 1_500;
    private static final String UNKNOWN_VENDOR = "bot protection";
    private static final Set<String> ACTIONS = Set.of("challenge", "captcha");

    /** Only a page that contains {@code hint} is worth parsing for {@code selector}. */
    private record Sign(String vendor, String hint, String selector) {}

    private static final List<Sign> SIGNS = List.of(
            new Sign("Cloudflare", "_cf_chl_opt", "script:containsData(_cf_chl_opt)"),
            new Sign("Cloudflare", "__cf_chl_", "form#challenge-form"),
            new Sign("Cloudflare", "cf-browser-verification", ".cf-browser-verification"),
            new Sign("DataDome", "captcha-delivery.com", "script[src*=captcha-delivery.com]"),
            new Sign("DataDome", "captcha-delivery.com", "iframe[src*=captcha-delivery.com]"),
            new Sign("PerimeterX", "px-captcha", "#px-captcha, meta[content=px-captcha]"),
            new Sign("Akamai", "sec-if-cpt-container", "#sec-if-cpt-container"),
            new Sign("Akamai", "sec-cpt-if", "iframe#sec-cpt-if"),
            new Sign("Akamai", "bm-verify", "meta[content*=bm-verify], script:containsData(bm-verify)"),
            new Sign("Imperva", "_incapsula_resource", "iframe[src*=_Incapsula_Resource]"),
            new Sign(
                    "Imperva", "_incapsula_resource", "head:has(script[src*=_Incapsula_Resource]) + body:not(:has(*))"),
            new Sign("Imperva", "incapsula incident id", "body:contains(Incapsula incident ID)"),
            new Sign("AWS WAF", "gokuprops", "script:containsData(gokuProps)"));

    private static final List<String> TITLES = List.of(
            "just a moment",
            "pardon our interruption",
            "checking your browser",
            "human verification",
            "robot check",
            "robot or human",
            "are you a robot",
            "are you a human",
            "verify you are human",
            "verify you are a human",
            "verify that you are human",
            "verify that you are a human");
    private static final Pattern CHALLENGE_TITLE =
            Pattern.compile("<title[^<>]{0,80}>\\s{0,80}(?:please (?=verify))?(?:" + String.join("|", TITLES)
                    + ")[.?!\\s]{0,80}</title");
    private static final Pattern DATADOME_JSON =
            Pattern.compile("\\{\\s*\"url\"\\s*:\\s*\"https:[\\\\/]+[a-z.]*captcha-delivery\\.com[\\\\/]");
    private static final Pattern PERIMETERX_JSON = Pattern.compile("\"blockscript\"\\s*:\\s*\"[^\"]{0,200}captcha");
    private static final String PRODUCT_MARKUP =
            "[itemprop=price], meta[property$=price:amount], script[type*=ld+json]:containsData(price)";
    private static final Pattern MONEY = Pattern.compile("\\p{Sc} ?\\d|\\d ?[\\p{Sc}원円]");

    /** Every challenge in a body holds one of these, and nearly no other answer does. */
    private static final Hints HINTS = new Hints(
            Stream.of(SIGNS.stream().map(Sign::hint).toList(), TITLES, List.of("captcha-delivery.com", "blockscript"))
                    .flatMap(List::stream)
                    .distinct()
                    .toList());

    private Challenges() {}

    /** Whose challenge an answer is, whatever its status. Header names are in lower case. */
    static Optional<String> vendorOf(Map<String, String> headers, Document answer) {
        if (announces(headers, "cf-mitigated")) {
            return Optional.of("Cloudflare");
        }
        if (announces(headers, "x-amzn-waf-action")) {
            return Optional.of("AWS WAF");
        }
        if (answer.body().length > MAX_BYTES || !HINTS.anyIn(answer.body())) {
            return Optional.empty();
        }
        // The signs are ASCII, which this charset shows whatever the real one is.
        String text = new String(answer.body(), ISO_8859_1).strip().toLowerCase(Locale.ROOT);
        return text.startsWith("{") || text.startsWith("[") ? inJson(text) : inHtml(text, answer);
    }

    private static boolean announces(Map<String, String> headers, String name) {
        return ACTIONS.contains(headers.getOrDefault(name, "").toLowerCase(Locale.ROOT));
    }

    private static Optional<String> inJson(String text) {
        if (DATADOME_JSON.matcher(text).lookingAt()) {
            return Optional.of("DataDome");
        }
        return PERIMETERX_JSON.matcher(text).find() ? Optional.of("PerimeterX") : Optional.empty();
    }

    private static Optional<String> inHtml(String text, Document answer) {
        List<Sign> hinted =
                SIGNS.stream().filter(sign -> text.contains(sign.hint())).toList();
        boolean titled = CHALLENGE_TITLE.matcher(text).find();
        if (hinted.isEmpty() && !titled) {
            return Optional.empty();
        }
        org.jsoup.nodes.Document page;
        try {
            page = Html.parse(answer);
        } catch (PastLimit noChallengeIsSoLarge) {
            return Optional.empty();
        }
        if (hasContent(page)) {
            return Optional.empty();
        }
        return hinted.stream()
                .filter(sign -> page.selectFirst(sign.selector()) != null)
                .map(Sign::vendor)
                .findFirst()
                .or(() -> titled ? Optional.of(UNKNOWN_VENDOR) : Optional.empty());
    }

    private static boolean hasContent(org.jsoup.nodes.Document page) {
        String visible = page.text();
        return visible.length() > MAX_VISIBLE_CHARACTERS
                || MONEY.matcher(visible).find()
                || page.selectFirst(PRODUCT_MARKUP) != null;
    }
}
