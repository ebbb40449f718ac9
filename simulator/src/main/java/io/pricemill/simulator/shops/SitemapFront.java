package io.pricemill.simulator.shops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A shop without a list: a sitemap index leads to its product pages. */
final class SitemapFront implements Storefront {
    private static final String INDEX = "/sitemap.xml";
    private static final int ADDRESSES_A_FILE = 1000;

    @Override
    public String robotsTxt(URI shopUrl) {
        return "User-agent: *\nDisallow: /basket\n\nSitemap: " + shopUrl + INDEX + "\n";
    }

    @Override
    public String productPath(Item item) {
        return "/p/" + Slugs.of(item);
    }

    @Override
    public Optional<Response> answer(Request request, Store store) {
        List<List<Item>> files = store.paging().pages(store.items(), ADDRESSES_A_FILE);
        List<String> filePaths = IntStream.rangeClosed(1, files.size())
                .mapToObj(number -> "/sitemap-products-" + number + ".xml")
                .toList();
        if (request.path().equals(INDEX)) {
            return Optional.of(xml("sitemapindex", "sitemap", filePaths.stream().map(path -> loc(store, path))));
        }
        int file = filePaths.indexOf(request.path());
        if (file < 0) {
            return Optional.empty();
        }
        return Optional.of(xml("urlset", "url", files.get(file).stream().map(item -> describe(item, store))));
    }

    private String describe(Item item, Store store) {
        Optional<String> lastmod = store.lastmod().apply(item);
        return loc(store, productPath(item))
                + lastmod.map("<lastmod>%s</lastmod>"::formatted).orElse("");
    }

    private static String loc(Store store, String path) {
        return "<loc>" + store.url() + path + "</loc>";
    }

    private static Response xml(String root, String entry, Stream<String> contents) {
        String entries = contents.map(content -> "  <%1$s>%2$s</%1$s>".formatted(entry, content))
                .collect(joining("\n"));
        String xml = """
                <?xml version="1.0" encoding="UTF-8"?>
                <%1$s xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
                %2$s
                </%1$s>
                """.formatted(root, entries);
        return Response.of(200, "application/xml", xml.getBytes(UTF_8));
    }
}
