package io.pricemill.simulator.shops;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.math.BigDecimal;
import java.net.URI;
import java.util.Optional;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Shopify's public list, which has no total, currency or barcode, and the {@code /meta.json} beside it. */
final class ShopifyFront implements Storefront {
    private static final int DEFAULT_LIMIT = 30;
    private static final int MAX_LIMIT = 250;
    private static final int PAGING_CAP = 25_000;
    private static final String NO_OPTIONS = "Default Title";

    @Override
    public String robotsTxt(URI shopUrl) {
        return """
                # A simulated Shopify shop
                User-agent: *
                Disallow: /admin
                Disallow: /cart
                Disallow: /checkout
                Disallow: /collections/*sort_by*
                Disallow: /search
                """;
    }

    @Override
    public String productPath(Item item) {
        return "/products/" + Slugs.of(item);
    }

    @Override
    public Optional<Response> answer(Request request, Store store) {
        return switch (request.path()) {
            case "/products.json", "/collections/all/products.json" -> Optional.of(list(request, store));
            case "/meta.json" -> Optional.of(meta(store));
            default -> Optional.empty();
        };
    }

    private static Response meta(Store store) {
        ObjectNode meta = JsonNodeFactory.instance
                .objectNode()
                .put("name", "Simulated shop")
                .put("url", store.url().toString())
                .put("currency", store.currency().getCurrencyCode())
                .put("published_products_count", store.items().size());
        return Response.json(200, meta.toString());
    }

    private static Response list(Request request, Store store) {
        int askedLimit = request.number("limit").filter(limit -> limit > 0).orElse(DEFAULT_LIMIT);
        int limit = Math.min(askedLimit, MAX_LIMIT);
        int page = Math.max(request.number("page").orElse(1), 1);
        if ((long) page * limit > PAGING_CAP) {
            return Response.json(400, "{\"errors\":\"Page * Limit exceeds the 25000 limit.\"}");
        }
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        ArrayNode products = body.putArray("products");
        store.paging().page(store.items(), limit, page).forEach(item -> describe(item, store, products.addObject()));
        return Response.json(200, body.toString());
    }

    private static void describe(Item item, Store store, ObjectNode product) {
        product.put("id", item.id())
                .put("title", item.name())
                .put("handle", Slugs.of(item))
                .put("body_html", "<p>" + Html.escape(item.name()) + "</p>")
                .put("vendor", item.brand())
                .put("product_type", "");
        product.putArray("tags");
        ArrayNode images = product.putArray("images");
        store.image().apply(item).ifPresent(address -> images.addObject().put("src", address));
        ArrayNode variants = product.putArray("variants");
        ArrayNode optionValues = product.putArray("options")
                .addObject()
                .put("name", item.hasOptions() ? "Size" : "Title")
                .put("position", 1)
                .putArray("values");
        for (Item.Variant variant : item.variants()) {
            String title = item.hasOptions() ? variant.label() : NO_OPTIONS;
            BigDecimal listPrice = variant.listPrice();
            optionValues.add(title);
            variants.addObject()
                    .put("id", variant.id())
                    .put("title", title)
                    .put("option1", title)
                    .putNull("option2")
                    .putNull("option3")
                    .put("sku", "SKU-" + variant.id())
                    .putNull("featured_image")
                    .put("available", variant.inStock())
                    .put("price", variant.price().toPlainString())
                    .put("compare_at_price", listPrice == null ? null : listPrice.toPlainString())
                    .put("position", variants.size())
                    .put("product_id", item.id());
        }
    }
}
