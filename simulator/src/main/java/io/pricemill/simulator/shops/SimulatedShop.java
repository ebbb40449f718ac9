package io.pricemill.simulator.shops;

import io.pricemill.simulator.http.Binding;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** A running shop on loopback. It can be changed at any time, from any thread. */
public final class SimulatedShop implements AutoCloseable {
    private final LoopbackServer server;
    private final List<Function<Request, Optional<Response>>> intercepts = new CopyOnWriteArrayList<>();
    private final Storefront front;
    private volatile List<Item> items;
    private volatile String robotsTxt;
    private volatile Currency currency = Currency.getInstance("USD");
    private volatile List<Integer> pageSizes = List.of();
    private volatile boolean repeatsLastPage;
    private volatile boolean sendsEtags;
    private volatile Function<Item, Optional<String>> lastmod = item -> Optional.empty();
    private volatile Function<Item, Optional<String>> image = item -> Optional.empty();

    private SimulatedShop(Storefront front, List<Item> items, Binding binding) {
        this.server = new LoopbackServer(binding);
        this.front = front;
        this.items = List.copyOf(items);
        this.robotsTxt = front.robotsTxt(server.url());
        server.serve(this::answer);
    }

    public static SimulatedShop shopify(List<Item> items) {
        return shopify(items, Binding.LOOPBACK);
    }

    public static SimulatedShop shopify(List<Item> items, Binding binding) {
        return new SimulatedShop(new ShopifyFront(), items, binding);
    }

    public static SimulatedShop wooCommerce(List<Item> items) {
        return wooCommerce(items, Binding.LOOPBACK);
    }

    public static SimulatedShop wooCommerce(List<Item> items, Binding binding) {
        return new SimulatedShop(new WooCommerceFront(), items, binding);
    }

    public static SimulatedShop sitemap(List<Item> items) {
        return sitemap(items, Binding.LOOPBACK);
    }

    public static SimulatedShop sitemap(List<Item> items, Binding binding) {
        return new SimulatedShop(new SitemapFront(), items, binding);
    }

    /** The origin, without a closing slash. */
    public URI url() {
        return server.url();
    }

    public URI productUrl(Item item) {
        return url().resolve(front.productPath(item));
    }

    /** Replaces the catalogue. */
    public SimulatedShop stock(List<Item> catalogue) {
        items = List.copyOf(catalogue);
        return this;
    }

    public SimulatedShop currency(String isoCode) {
        currency = Currency.getInstance(isoCode);
        return this;
    }

    /** Shortens the first list pages or sitemap files to these sizes. Later ones are as long as was asked. */
    public SimulatedShop pageSizes(int... sizes) {
        pageSizes = Arrays.stream(sizes).boxed().toList();
        return this;
    }

    /** Answers every list page past the end with the last one. */
    public SimulatedShop repeatLastPage() {
        repeatsLastPage = true;
        return this;
    }

    /** Gives each answer an ETag made from its body, and answers 304 to a request that returns it. */
    public SimulatedShop etags() {
        sendsEtags = true;
        return this;
    }

    /** Gives each item a {@code lastmod} in the sitemap. */
    public SimulatedShop lastmod(Function<Item, String> ofItem) {
        lastmod = ofItem.andThen(Optional::of);
        return this;
    }

    /** Gives a Shopify shop's items the addresses of their images. An intercept can serve those. */
    public SimulatedShop images(Function<Item, Optional<String>> ofItem) {
        image = ofItem;
        return this;
    }

    public SimulatedShop robotsTxt(String text) {
        robotsTxt = text;
        return this;
    }

    /** Overrides the shop wherever the function gives an answer. The earliest intercept that answers wins. */
    public SimulatedShop intercept(Function<Request, Optional<Response>> intercept) {
        intercepts.add(intercept);
        return this;
    }

    /** Overrides one path, whatever the query. */
    public SimulatedShop intercept(String path, Response response) {
        return intercept(request -> request.path().equals(path) ? Optional.of(response) : Optional.empty());
    }

    public SimulatedShop clearIntercepts() {
        intercepts.clear();
        return this;
    }

    /** Every request so far, intercepted or not, oldest first. */
    public List<Request> requests() {
        return server.requests();
    }

    @Override
    public void close() {
        server.close();
    }

    private Response answer(Request request) {
        Response whole = wholeAnswer(request);
        return sendsEtags && whole.status() == 200 ? unlessHeld(request, whole) : whole;
    }

    private static Response unlessHeld(Request request, Response whole) {
        String etag = "W/\"" + UUID.nameUUIDFromBytes(whole.body()) + "\"";
        boolean held = request.header("If-None-Match").filter(etag::equals).isPresent();
        return (held ? Response.status(304) : whole).withHeader("ETag", etag);
    }

    private Response wholeAnswer(Request request) {
        var store = new Store(url(), items, currency, new Paging(pageSizes, repeatsLastPage), lastmod, image);
        return intercepts.stream()
                .flatMap(intercept -> intercept.apply(request).stream())
                .findFirst()
                .or(() -> front.answer(request, store))
                .orElseGet(() -> page(request.path(), store));
    }

    private Response page(String path, Store store) {
        return switch (path) {
            case "/robots.txt" -> Response.text(200, robotsTxt);
            case "/" -> Response.html(200, Html.homePage(store, front::productPath));
            default ->
                store.items().stream()
                        .filter(item -> path.contains(String.valueOf(item.id())))
                        .filter(item -> path.equals(front.productPath(item)))
                        .findFirst()
                        .map(item -> Response.html(200, Html.productPage(item, url() + path, store.currency())))
                        .orElseGet(() -> Response.html(404, Html.notFoundPage()));
        };
    }
}
