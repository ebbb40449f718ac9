package io.pricemill.platforms.shopify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * What a shop says about itself in {@code /meta.json}, which it need not have, and on its home page.
 *
 * @param companions the bytes that state its currency, if any do
 * @param published how many products it has
 */
record ShopMeta(List<Document> companions, OptionalInt published) {
    // It travels with every page. A real one has under a kilobyte.
    private static final int MAX_BYTES = 64 << 10;

    private static final Pattern ACTIVE_CURRENCY =
            Pattern.compile("Shopify\\.currency\\s*=\\s*\\{[^}]{0,200}?active[\"']?\\s*:\\s*[\"']([A-Za-z]{3})[\"']");
    private static final Pattern MARKET_FOLDER = Pattern.compile("(?i)/[a-z]{2}(-[a-z]{2,4})?(/.*)?");

    static ShopMeta fetch(Crawl crawl) {
        ShopAddress shop = ShopAddress.of(crawl.shopUrl());
        Optional<Document> meta =
                detail(crawl, shop.atRoot("/meta.json")).filter(answer -> answer.body().length <= MAX_BYTES);
        Optional<Document> base = meta.filter(ShopMeta::statesCurrency);
        Supplier<Optional<Document>> shown =
                () -> detail(crawl, crawl.shopUrl()).flatMap(ShopMeta::currencyCut);
        // A market's folder, such as /en-ca, has prices in that market's currency, which only its pages name.
        Optional<Document> statement =
                MARKET_FOLDER.matcher(shop.path()).matches() ? shown.get().or(() -> base) : base.or(shown);
        OptionalInt published = meta.map(
                        json -> field(json, "published_products_count").intValueOpt())
                .orElseGet(OptionalInt::empty);
        return new ShopMeta(statement.stream().toList(), published);
    }

    boolean publishesAtMost(int products) {
        return published.isPresent() && published.getAsInt() > 0 && published.getAsInt() <= products;
    }

    @Nullable
    String currency() {
        return currency(companions);
    }

    static @Nullable String currency(List<Document> companions) {
        return companions.isEmpty() ? null : currencyIn(companions.get(0));
    }

    private static boolean statesCurrency(Document meta) {
        return ShopText.currency(ShopText.of(field(meta, "currency"))) != null;
    }

    private static @Nullable String currencyIn(Document statement) {
        Matcher active = ACTIVE_CURRENCY.matcher(Json.text(statement));
        return ShopText.currency(active.lookingAt() ? active.group(1) : ShopText.of(field(statement, "currency")));
    }

    private static Optional<Document> currencyCut(Document home) {
        Matcher active = ACTIVE_CURRENCY.matcher(new String(home.body(), ISO_8859_1));
        if (!active.find()) {
            return Optional.empty();
        }
        byte[] cut = Arrays.copyOfRange(home.body(), active.start(), active.end());
        return Optional.of(new Document(home.url(), home.contentType(), cut));
    }

    private static Optional<Document> detail(Crawl crawl, URI address) {
        return crawl.fetchDetail(address) instanceof Reply.Answered answer
                ? Optional.of(answer.document())
                : Optional.empty();
    }

    private static JsonNode field(Document meta, String name) {
        try {
            return Json.tree(Json.text(meta)).path(name);
        } catch (Unreadable notJson) {
            return MissingNode.getInstance();
        }
    }
}
