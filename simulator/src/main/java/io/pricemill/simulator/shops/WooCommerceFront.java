package io.pricemill.simulator.shops;

import static java.util.stream.Collectors.toSet;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The product list of WooCommerce's Store API. */
final class WooCommerceFront implements Storefront {
    private static final String ROUTE = "/wc/store/v1/products";
    private static final int DEFAULT_PER_PAGE = 10;
    private static final int MAX_PER_PAGE = 100;

    @Override
    public String robotsTxt(URI shopUrl) {
        return """
                User-agent: *
                Disallow: /*?add-to-cart=
                Disallow: /wp-admin/
                Allow: /wp-admin/admin-ajax.php
                """;
    }

    @Override
    public String productPath(Item item) {
        return "/product/" + Slugs.of(item) + "/";
    }

    @Override
    public Optional<Response> answer(Request request, Store store) {
        Optional<String> route = request.path().startsWith("/wp-json/")
                ? Optional.of(request.path().substring("/wp-json".length()))
                : request.parameter("rest_route");
        return route.map(asked -> asked.equals(ROUTE) || asked.equals(ROUTE + "/")
                ? list(request, store)
                : error(404, "rest_no_route", "No such route."));
    }

    private Response list(Request request, Store store) {
        int perPage = numberOr(DEFAULT_PER_PAGE, "per_page", request);
        int page = numberOr(1, "page", request);
        if (perPage < 1 || perPage > MAX_PER_PAGE) {
            return error(400, "rest_invalid_param", "Invalid parameter(s): per_page");
        }
        if (page < 1) {
            return error(400, "rest_invalid_param", "Invalid parameter(s): page");
        }
        boolean variations = request.parameter("type").equals(Optional.of("variation"));
        List<WooProduct> found = select(variations ? variationsOf(store) : productsOf(store), request);
        Paging paging = variations ? Paging.REGULAR : store.paging();

        ArrayNode body = JsonNodeFactory.instance.arrayNode();
        for (WooProduct product : paging.page(found, perPage, page)) {
            body.add(product.toJson(store.url() + productPath(product.item()), store.currency()));
        }
        return Response.json(200, body.toString())
                .withHeader("X-WP-Total", String.valueOf(found.size()))
                .withHeader(
                        "X-WP-TotalPages",
                        String.valueOf(paging.pages(found, perPage).size()));
    }

    private static List<WooProduct> productsOf(Store store) {
        return store.items().stream().map(item -> new WooProduct(item, null)).toList();
    }

    /** Real shops do not answer in the order in which a product lists its variations. */
    private static List<WooProduct> variationsOf(Store store) {
        List<WooProduct> variations = new ArrayList<>();
        store.items().stream()
                .filter(Item::hasOptions)
                .forEach(item -> item.variants().forEach(variant -> variations.add(new WooProduct(item, variant))));
        Collections.reverse(variations);
        return variations;
    }

    private static List<WooProduct> select(List<WooProduct> all, Request request) {
        Set<String> included = ids("include", request);
        Set<String> parents = ids("parent", request);
        Stream<WooProduct> selected = all.stream()
                .filter(product -> included.isEmpty() || included.contains(String.valueOf(product.id())))
                .filter(product -> parents.isEmpty() || parents.contains(String.valueOf(product.parent())));
        if (!request.parameter("orderby").equals(Optional.of("id"))) {
            return selected.toList();
        }
        Comparator<WooProduct> byId = Comparator.comparingLong(WooProduct::id);
        boolean ascending = request.parameter("order").equals(Optional.of("asc"));
        return selected.sorted(ascending ? byId : byId.reversed()).toList();
    }

    private static Set<String> ids(String name, Request request) {
        return Stream.concat(request.parameters(name).stream(), request.parameters(name + "[]").stream())
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .filter(id -> !id.isEmpty())
                .collect(toSet());
    }

    /** A value that is not a number counts as 0, which is out of every range. */
    private static int numberOr(int whenAbsent, String name, Request request) {
        return request.parameter(name).isPresent() ? request.number(name).orElse(0) : whenAbsent;
    }

    private static Response error(int status, String code, String message) {
        ObjectNode error =
                JsonNodeFactory.instance.objectNode().put("code", code).put("message", message);
        error.putObject("data").put("status", status);
        return Response.json(status, error.toString());
    }
}
