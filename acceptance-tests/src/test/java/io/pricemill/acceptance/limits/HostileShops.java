package io.pricemill.acceptance.limits;

import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shops on loopback that each answer past one limit. */
final class HostileShops implements AutoCloseable {
    private static final int MIB = 1 << 20;
    private static final int LISTINGS_A_PAGE = 10_000;

    /** A shop, and the words that its run's reason must hold. */
    record Shop(String id, URI url, String keys, String limit) {
        String entry() {
            return "  - { id: %s, url: '%s', currency: USD, %s }\n".formatted(id, url, keys);
        }
    }

    final List<Shop> all = new ArrayList<>();
    private final List<LoopbackServer> servers = new ArrayList<>();
    private final DrippingHeaders drippingHeaders = new DrippingHeaders();

    /** An external entity names {@code witness}, which nothing may ask for. */
    HostileShops(URI witness) throws IOException {
        addOversized();
        addNested();
        addEndless();
        addJustUnderTheSizeLimits();
        Response entities = text(
                "<!DOCTYPE urlset [<!ENTITY e SYSTEM '" + witness + "'>]><urlset><url><loc>/&e;</loc></url></urlset>");
        add("entities", "sitemap", "declares XML entities", request -> entities);
    }

    private void addOversized() {
        Response zeros =
                Response.of(200, "application/json", new byte[65 * MIB]).gzipped();
        for (int copy = 1; copy <= 4; copy++) {
            add("oversized-" + copy, "shopify", "larger than 64 MiB", request -> zeros);
        }
        Response file = Response.of(200, "application/gzip", zeros.body());
        add("sitemap-bomb", "sitemap", "limit of 50 MiB", request -> file);
        add("feed-bomb", "google-feed", "limit of 64 MiB", request -> file);
    }

    private void addNested() {
        add("deep-json", "woocommerce", "nesting depth", request -> text("[".repeat(MIB)));
        add("deep-xml", "sitemap", "100 levels", request -> text("<urlset>" + "<a>".repeat(MIB)));
        add(
                "deep-index",
                "sitemap",
                "more than 4 deep",
                request -> text("<sitemapindex><sitemap><loc>" + request.path() + "x</loc></sitemap></sitemapindex>"));
        addProductPage("deep-html", "level of its nesting", "<div>".repeat(100_000));
        addProductPage(
                "deep-json-ld",
                "100 deep",
                "<script type=application/ld+json>" + "{\"offers\":".repeat(100_000) + "</script>");
    }

    private void addEndless() {
        add(
                "endless",
                "shopify",
                "two fifths of Java's heap",
                request -> newListings(request.number("page"), LISTINGS_A_PAGE));
        add(
                "trickle",
                "shopify, max-requests: 20",
                "cap of 20 requests",
                request -> newListings(request.number("page"), 1));
        Response dripping = text("x".repeat(MIB)).delivered(Response.Delivery.DRIPPING);
        add("dripping-body", "shopify, timeout: 2s", "limit of 6 s", request -> dripping);
        all.add(new Shop("dripping-headers", drippingHeaders.url(), "timeout: 2s", "limit of 6 s"));
    }

    private void addJustUnderTheSizeLimits() {
        // One letter past Latin-1 doubles the size of the text in memory.
        Response wide = text("{\"products\":[{\"id\":1,\"한\":[" + "{},".repeat(300_000) + " ".repeat(30 * MIB)
                        + "{}]}]}")
                .gzipped();
        for (int copy = 1; copy <= 3; copy++) {
            add(
                    "tiny-objects-" + copy,
                    "shopify",
                    "Token count",
                    request -> request.number("page").equals(Optional.of(1)) ? wide : text("{\"products\":[]}"));
        }
        Response rows =
                text("id,title,price\n한,Fig,5\n" + "1,,\n".repeat(15 * MIB)).gzipped();
        add("tiny-rows", "google-feed", "two fifths of Java's heap", request -> rows);
        addProductPage("tiny-elements", "400,000 tags", "<br>".repeat(3 * MIB));
    }

    private static Response newListings(Optional<Integer> page, int count) {
        int first = page.orElse(0) * count;
        return text(IntStream.range(first, first + count)
                .mapToObj(id -> "{\"id\":" + id + ",\"title\":\"Junk\",\"variants\":[{\"id\":" + id + ",\"price\":5}]}")
                .collect(Collectors.joining(",", "{\"products\":[", "]}")));
    }

    private void addProductPage(String id, String limit, String html) {
        Response page = Response.html(200, html).gzipped();
        add(
                id,
                "sitemap",
                limit,
                request -> request.path().equals("/p/1") ? page : text("<urlset><url><loc>/p/1</loc></url></urlset>"));
    }

    private void add(String id, String platformAndKeys, String limit, Function<Request, Response> answers) {
        var server = new LoopbackServer();
        servers.add(server);
        server.serve(request -> request.path().equals("/robots.txt") ? Response.status(404) : answers.apply(request));
        all.add(new Shop(id, server.url(), "platform: " + platformAndKeys, limit));
    }

    private static Response text(String body) {
        return Response.text(200, body);
    }

    @Override
    public void close() throws IOException {
        servers.forEach(LoopbackServer::close);
        drippingHeaders.close();
    }
}
