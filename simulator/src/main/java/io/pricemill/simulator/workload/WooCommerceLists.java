package io.pricemill.simulator.workload;

import static java.util.stream.Collectors.joining;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Html;
import io.pricemill.simulator.shops.Slugs;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** The Store API's list of simple products, at 100 a page and without barcodes. */
final class WooCommerceLists implements Front {
    private static final int LISTINGS_A_PAGE = 100;
    private static final int MEAN_DESCRIPTION = 550;
    private static final int SHORT_DESCRIPTION = 80;

    private final Shop shop;
    private final URI url;
    private final Pages pages;

    WooCommerceLists(Shop shop, URI url) {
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
        return "User-agent: *\nDisallow: /*?add-to-cart=\nDisallow: /wp-admin/\n";
    }

    @Override
    public Optional<Response> answer(Request request) {
        if (!request.path().equals("/wp-json/wc/store/v1/products")) {
            return Optional.empty();
        }
        Response page = pages.page(request.number("page").orElse(1)).orElseGet(() -> Response.json(200, "[]"));
        return Optional.of(page.withHeader("X-WP-Total", String.valueOf(shop.size()))
                .withHeader("X-WP-TotalPages", String.valueOf(pages.count())));
    }

    private Response render(List<Listing> listings, int round) {
        return Response.json(
                200, listings.stream().map(listing -> product(listing, round)).collect(joining(",", "[", "]")));
    }

    private String product(Listing listing, int round) {
        SplittableRandom random = listing.textChance();
        Offer offer = listing.offers(round).get(0);
        String category = listing.line().goods().name();
        return """
                {"id":%1$s,"name":"%2$s","slug":"%3$s","parent":0,"type":"simple","variation":"",\
                "permalink":"%4$s/product/%3$s/","sku":"W%1$s","short_description":"<p>%5$s</p>",\
                "description":"<p>%6$s</p>","on_sale":false,"prices":{"price":"%7$s","regular_price":"%7$s",\
                "sale_price":"%7$s","price_range":null,"currency_code":"USD","currency_symbol":"$",\
                "currency_minor_unit":2,"currency_decimal_separator":".","currency_thousand_separator":",",\
                "currency_prefix":"$","currency_suffix":""},\
                "price_html":"<span class=\\"woocommerce-Price-amount amount\\"><bdi>&#36;%8$s</bdi></span>",\
                "average_rating":"0","review_count":0,"images":[{"id":%1$s7,\
                "src":"%4$s/wp-content/uploads/%3$s.jpg","thumbnail":"%4$s/wp-content/uploads/%3$s-300x300.jpg",\
                "name":"%3$s","alt":""}],"categories":[{"name":"%9$s","slug":"%10$s"}],"tags":[],\
                "brands":[{"name":"%11$s","slug":"%12$s"}],"attributes":[],"variations":[],"has_options":false,\
                "is_purchasable":true,"is_in_stock":%13$s,"is_on_backorder":false,"low_stock_remaining":null,\
                "sold_individually":false,"add_to_cart":{"text":"Add to cart","url":"?add-to-cart=%1$s",\
                "minimum":1,"maximum":9999,"multiple_of":1},"extensions":{}}\
                """.formatted(
                        offer.id(),
                        Html.escape(listing.title()),
                        listing.slug(),
                        url,
                        Words.prose(SHORT_DESCRIPTION, random),
                        Words.prose(random.nextInt(2 * MEAN_DESCRIPTION), random),
                        offer.price().unscaledValue(),
                        offer.price(),
                        category,
                        Slugs.of(category),
                        Html.escape(listing.brand()),
                        Slugs.of(listing.brand()),
                        offer.inStock());
    }
}
