package io.pricemill.simulator.workload;

import static java.util.stream.Collectors.joining;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shopify's lists, at 250 products a page and without barcodes. Past 25,000 products, only collections have them. */
final class ShopifyLists implements Front {
    private static final int LISTINGS_A_PAGE = 250;
    private static final int LAST_PAGE_ALLOWED = 100;
    private static final int PAGES_A_COLLECTION = 40;
    private static final int MEAN_DESCRIPTION = 550;
    private static final Pattern COLLECTION = Pattern.compile("/collections/range-(\\d{1,4})/products\\.json");
    private static final Response NO_PRODUCTS = Response.json(200, "{\"products\":[]}");

    private final Shop shop;
    private final URI url;
    private final Pages pages;

    ShopifyLists(Shop shop, URI url) {
        this.shop = shop;
        this.url = url;
        this.pages = new Pages(shop.listings(), LISTINGS_A_PAGE, this::render);
    }

    @Override
    public Pages pages() {
        return pages;
    }

    @Override
    public String robotsTxt() {
        return "User-agent: *\nDisallow: /admin\nDisallow: /cart\nDisallow: /checkout\nDisallow: /search\n";
    }

    @Override
    public Optional<Response> answer(Request request) {
        int page = request.number("page").orElse(1);
        Matcher collection = COLLECTION.matcher(request.path());
        if (collection.matches()) {
            int pagesBefore = Integer.parseInt(collection.group(1)) * PAGES_A_COLLECTION;
            return Optional.of(page > PAGES_A_COLLECTION ? NO_PRODUCTS : list(pagesBefore + page));
        }
        return switch (request.path()) {
            case "/products.json" -> Optional.of(page > LAST_PAGE_ALLOWED ? pastTheCap() : list(page));
            case "/collections.json" -> Optional.of(collections(page));
            case "/meta.json" -> Optional.of(meta());
            default -> Optional.empty();
        };
    }

    private Response list(int page) {
        return pages.page(page).orElse(NO_PRODUCTS);
    }

    private static Response pastTheCap() {
        return Response.json(400, "{\"errors\":\"Page * Limit exceeds the 25000 limit.\"}");
    }

    private Response meta() {
        return Response.json(200, """
                {"name":"%s","url":"%s","currency":"USD","published_products_count":%s}\
                """.formatted(shop.id(), url, shop.size()));
    }

    private Response collections(int page) {
        int listingsEach = PAGES_A_COLLECTION * LISTINGS_A_PAGE;
        int count = page == 1 ? (shop.size() + listingsEach - 1) / listingsEach : 0;
        String json = IntStream.range(0, count)
                .mapToObj(range ->
                        """
                        {"id":%s,"handle":"range-%s","products_count":%s}\
                        """.formatted(range + 1, range, Math.min(listingsEach, shop.size() - range * listingsEach)))
                .collect(joining(",", "{\"collections\":[", "]}"));
        return Response.json(200, json);
    }

    private Response render(List<Listing> listings, int round) {
        String json = listings.stream()
                .map(listing -> product(listing, round))
                .collect(joining(",", "{\"products\":[", "]}"));
        return Response.json(200, json);
    }

    /** No made-up text holds a character that JSON escapes. */
    private String product(Listing listing, int round) {
        SplittableRandom random = listing.textChance();
        List<Offer> offers = listing.offers(round);
        String created = "2025-0%s-%sT09:%s:00Z"
                .formatted(random.nextInt(1, 10), random.nextInt(10, 29), random.nextInt(10, 60));
        String variants = IntStream.range(0, offers.size())
                .mapToObj(index -> variant(listing, offers.get(index), index + 1, created))
                .collect(joining(","));
        return """
                {"id":%1$s,"title":"%2$s","handle":"%3$s","body_html":"<p>%4$s</p>","published_at":"%5$s",\
                "created_at":"%5$s","vendor":"%6$s","product_type":"%7$s","tags":["%8$s","%9$s"],"variants":[%10$s],\
                "images":[{"id":%1$s7,"created_at":"%5$s","position":1,"product_id":%1$s,"variant_ids":[],\
                "src":"%11$s/cdn/shop/files/%3$s.jpg?v=%12$s","width":1200,"height":1200}],\
                "options":[{"name":"Size","position":1,"values":[%13$s]}]}\
                """.formatted(
                        listing.id(),
                        listing.title(),
                        listing.slug(),
                        Words.prose(random.nextInt(2 * MEAN_DESCRIPTION), random),
                        created,
                        listing.brand(),
                        listing.line().goods().name(),
                        Words.any(random),
                        Words.any(random),
                        variants,
                        url,
                        random.nextInt(1_700_000_000, 1_760_000_000),
                        offers.stream().map(offer -> '"' + offer.size() + '"').collect(joining(",")));
    }

    private static String variant(Listing listing, Offer offer, int position, String created) {
        return """
                {"id":%1$s,"title":"%2$s","option1":"%2$s","option2":null,"option3":null,"sku":"S%1$s",\
                "requires_shipping":true,"taxable":true,"featured_image":null,"available":%3$s,"price":"%4$s",\
                "grams":0,"compare_at_price":null,"position":%5$s,"product_id":%6$s,"created_at":"%7$s"}\
                """.formatted(offer.id(), offer.size(), offer.inStock(), offer.price(), position, listing.id(), created);
    }
}
