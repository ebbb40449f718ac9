package io.pricemill.simulator.workload;

import static java.util.stream.Collectors.joining;

import io.pricemill.simulator.shops.Html;
import java.net.URI;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A shop's product pages of 60 KB: styles, a script and menus around the product, its neighbours and its reviews. */
final class Theme {
    private static final int PAGE_CHARACTERS = 60_000;
    private static final int STYLE_RULES = 120;
    private static final int SCRIPT_FUNCTIONS = 70;
    private static final int MENUS = 10;
    private static final int FOOTER_MENUS = 3;
    private static final int LINKS_A_MENU = 14;
    private static final int RELATED_PRODUCTS = 16;
    private static final int DESCRIPTION = 1500;
    private static final int MEAN_REVIEW = 300;

    private final Shop shop;
    private final URI url;
    private final String assets;
    private final String header;
    private final String footer;

    Theme(Shop shop, URI url) {
        this.shop = shop;
        this.url = url;
        var random = new SplittableRandom(shop.place());
        assets = "<style>" + repeat(STYLE_RULES, () -> styleRule(random)) + "</style>\n<script>"
                + repeat(SCRIPT_FUNCTIONS, () -> function(random)) + "</script>";
        header = "<header><nav>" + repeat(MENUS, () -> menu(random)) + "</nav></header>";
        footer = "</section></main><footer>" + repeat(FOOTER_MENUS, () -> menu(random)) + "</footer></body></html>";
    }

    static String path(Listing listing) {
        return "/p/" + listing.slug();
    }

    String productPage(Listing listing, int round) {
        SplittableRandom random = listing.textChance();
        Offer offer = listing.offers(round).get(0);
        var page = new StringBuilder("""
                <!doctype html>
                <html lang="en"><head><meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s</title><link rel="canonical" href="%2$s">
                <meta property="og:type" content="product"><meta property="og:title" content="%1$s">
                %3$s
                <script type="application/ld+json">%4$s</script>
                </head><body>%5$s
                <main><article class="product"><img src="/media/%6$s.jpg" alt="%1$s" width="800" height="800">
                <h1 class="product__title">%1$s</h1><p class="product__price"><span class="price">$%7$s</span></p>
                <form action="/basket" method="post"><input type="hidden" name="id" value="%6$s">
                <button type="submit">%8$s</button></form><div class="product__text"><p>%9$s</p></div></article>
                <section class="related"><h2>You may also like</h2><ul>%10$s</ul></section>
                <section class="reviews"><h2>Reviews</h2>
                """.formatted(
                        Html.escape(listing.title()),
                        url + path(listing),
                        assets,
                        jsonLd(listing, offer),
                        header,
                        offer.id(),
                        offer.price(),
                        offer.inStock() ? "Add to basket" : "Sold out",
                        Words.prose(DESCRIPTION, random),
                        repeat(RELATED_PRODUCTS, () -> card(random))));
        while (page.length() + footer.length() + MEAN_REVIEW < PAGE_CHARACTERS) {
            page.append(review(random));
        }
        return page.append(footer).toString();
    }

    private String jsonLd(Listing listing, Offer offer) {
        return """
                {"@context":"https://schema.org","@type":"Product","name":"%1$s","sku":"%2$s","gtin13":"%3$s",\
                "brand":{"@type":"Brand","name":"%4$s"},"image":"%5$s/media/%2$s.jpg","url":"%5$s%6$s",\
                "offers":{"@type":"Offer","price":"%7$s","priceCurrency":"USD",\
                "availability":"https://schema.org/%8$s"}}\
                """.formatted(
                        listing.title(),
                        offer.id(),
                        offer.barcode(),
                        listing.brand(),
                        url,
                        path(listing),
                        offer.price(),
                        offer.inStock() ? "InStock" : "OutOfStock");
    }

    /** Without a price, so that a page changes only when its own listing does. */
    private String card(SplittableRandom random) {
        var other = new Listing(shop, shop.firstLine() + random.nextInt(shop.size()));
        return """
                <li class="card"><a class="card__link" href="%s"><img class="card__image" src="/media/%s.jpg" alt="" \
                loading="lazy" width="240" height="240"><span class="card__title">%s</span></a></li>\
                """.formatted(path(other), other.id(), Html.escape(other.title()));
    }

    private static String review(SplittableRandom random) {
        return """
                <div class="review" id="review-%s"><div class="review__head"><span class="stars stars--%s"></span>\
                <b class="review__author">%s</b></div><p class="review__text">%s</p>\
                <button class="review__vote" type="button">Helpful</button></div>
                """.formatted(
                        random.nextInt(10_000_000),
                        random.nextInt(1, 6),
                        Words.name(random),
                        Words.prose(random.nextInt(2 * MEAN_REVIEW), random));
    }

    private static String menu(SplittableRandom random) {
        Supplier<String> link = () -> """
                <li class="menu__item"><a class="menu__link" href="/c/%s">%s</a></li>\
                """.formatted(Words.any(random), Words.name(random));
        return "<div class=\"menu\"><h3>%s</h3><ul>%s</ul></div>"
                .formatted(Words.name(random), repeat(LINKS_A_MENU, link));
    }

    private static String styleRule(SplittableRandom random) {
        return ".%s-%s{margin:%spx;color:#%06x;display:flex}"
                .formatted(Words.any(random), Words.any(random), random.nextInt(40), random.nextInt(1 << 24));
    }

    private static String function(SplittableRandom random) {
        return "function on%s(e){return e.closest('.%s')?.classList.toggle('%s',e.scrollTop>%s)}"
                .formatted(Words.name(random), Words.any(random), Words.any(random), random.nextInt(900));
    }

    private static String repeat(int times, Supplier<String> part) {
        return Stream.generate(part).limit(times).collect(joining("\n"));
    }
}
