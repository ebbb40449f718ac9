package io.pricemill.simulator.workload;

import io.pricemill.simulator.http.Binding;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.time.Instant;
import java.util.List;

/** One shop of the workload, on a port of its own. */
public final class ServedShop {
    private final Shop shop;
    private final LoopbackServer server;
    private final Front front;

    ServedShop(Shop shop, Binding binding) {
        this.shop = shop;
        server = new LoopbackServer(binding);
        front = switch (shop.platform()) {
            case SHOPIFY -> new ShopifyLists(shop, server.url());
            case WOOCOMMERCE -> new WooCommerceLists(shop, server.url());
            case SITEMAP -> new SitemapPages(shop, server.url());
        };
        show(0);
        server.serve(this::answer);
    }

    public Shop shop() {
        return shop;
    }

    public URI url() {
        return server.url();
    }

    public void show(int round) {
        front.pages().show(round);
    }

    public List<Request> requestsSince(Instant start) {
        return server.requests().stream()
                .filter(request -> !request.time().isBefore(start))
                .toList();
    }

    long bytes() {
        return front.pages().bytes();
    }

    void close() {
        server.close();
    }

    private Response answer(Request request) {
        return switch (request.path()) {
            case "/robots.txt" -> Response.text(200, front.robotsTxt());
            case "/" -> Response.html(200, "<!doctype html><title>%1$s</title><h1>%1$s</h1>".formatted(shop.id()));
            default -> front.answer(request).orElseGet(() -> Response.html(404, "<h1>Page not found</h1>"));
        };
    }
}
