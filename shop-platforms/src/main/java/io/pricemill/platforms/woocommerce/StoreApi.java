package io.pricemill.platforms.woocommerce;

import io.pricemill.model.Batches;
import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.PagedList;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.JsonList;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One shop's product list. Each page travels with the variations of its products. */
final class StoreApi implements PagedList {
    static final JsonList SHAPE = new JsonList(null, "variations");

    private static final String PRETTY_ROUTE = "/wp-json/wc/store/v1/products?";
    private static final String PLAIN_ROUTE = "/?rest_route=/wc/store/v1/products&";
    private static final int PAGE_SIZE = 100;
    private static final Pattern POST_ID = Pattern.compile("\\d{1,20}");
    private static final Pattern PAGE_COUNT = Pattern.compile("[1-9]\\d{0,8}");
    private static final Pattern INCLUDE = Pattern.compile("(?:^|&)include=([\\d,]+)");

    private final Crawl crawl;
    private final ShopAddress shop;
    private final String route;

    /** The API at the route that the shop uses, and the peeked reply for its first page. */
    record Located(StoreApi api, Reply firstPage) {}

    private StoreApi(Crawl crawl, String route) {
        this.crawl = crawl;
        this.shop = ShopAddress.of(crawl.shopUrl());
        this.route = route;
    }

    /** WordPress serves {@code /wp-json} only where pretty permalinks are on. */
    static Located locate(Crawl crawl) {
        Located pretty = peek(crawl, PRETTY_ROUTE);
        return Probe.isNotFound(pretty.firstPage()) ? peek(crawl, PLAIN_ROUTE) : pretty;
    }

    private static Located peek(Crawl crawl, String route) {
        StoreApi api = new StoreApi(crawl, route);
        return new Located(api, crawl.peek(api.address(1)));
    }

    /** The ids that a companion is the answer for. */
    static List<String> askedIds(Document companion) {
        String query = WebAddress.parse(companion.url()).map(URI::getQuery).orElse("");
        Matcher include = INCLUDE.matcher(query);
        return include.find() ? List.of(include.group(1).split(",", -1)) : List.of();
    }

    @Override
    public List<JsonEntry> split(Document page) {
        return SHAPE.split(page);
    }

    // Ordered by id, a product added in mid-run cannot shift the pages already read.
    @Override
    public URI address(int page) {
        return query("page=" + page + "&orderby=id&order=asc");
    }

    @Override
    public boolean endsAt(int page, Reply.Answered answer) {
        String total = Objects.requireNonNullElse(answer.headers().get("x-wp-totalpages"), "")
                .strip();
        return PAGE_COUNT.matcher(total).matches() && page >= Integer.parseInt(total);
    }

    @Override
    public List<Document> companions(List<JsonEntry> entries) {
        List<String> ids = entries.stream()
                .flatMap(entry -> entry.childIds().stream())
                .filter(POST_ID.asMatchPredicate())
                .distinct()
                .toList();
        List<Document> answers = new ArrayList<>();
        for (List<String> batch : Batches.of(ids, PAGE_SIZE)) {
            Reply reply = crawl.fetchDetail(query("type=variation&include=" + String.join(",", batch)));
            if (reply instanceof Reply.Answered answer) {
                answers.add(answer.document());
            }
        }
        return answers;
    }

    private URI query(String parameters) {
        return shop.inShop(route + "per_page=" + PAGE_SIZE + "&" + parameters);
    }
}
