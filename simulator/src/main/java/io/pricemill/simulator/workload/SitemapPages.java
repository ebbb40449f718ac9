package io.pricemill.simulator.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A shop without a list: a sitemap, and a page for each listing. */
final class SitemapPages implements Front {
    private static final String SITEMAP = "/sitemap.xml";

    private final URI url;
    private final Pages pages;
    private final Map<String, Integer> pageNumbers = new HashMap<>();
    private final Response sitemap;

    SitemapPages(Shop shop, URI url) {
        this.url = url;
        List<Listing> listings = shop.listings();
        var theme = new Theme(shop, url);
        pages = new Pages(listings, 1, (one, round) -> Response.html(200, theme.productPage(one.get(0), round)));
        var xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n");
        for (Listing listing : listings) {
            String path = Theme.path(listing);
            pageNumbers.put(path, pageNumbers.size() + 1);
            xml.append("<url><loc>").append(url).append(path).append("</loc></url>\n");
        }
        sitemap = Response.of(200, "application/xml", (xml + "</urlset>\n").getBytes(UTF_8));
    }

    @Override
    public Pages pages() {
        return pages;
    }

    @Override
    public String robotsTxt() {
        return "User-agent: *\nDisallow: /basket\n\nSitemap: " + url + SITEMAP + "\n";
    }

    @Override
    public Optional<Response> answer(Request request) {
        return request.path().equals(SITEMAP)
                ? Optional.of(sitemap)
                : Optional.ofNullable(pageNumbers.get(request.path())).flatMap(pages::page);
    }
}
