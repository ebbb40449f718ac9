package io.pricemill.platforms.wix;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads a saved answer of the storefront's API: a list of products, or one. */
final class StorefrontJson {

    private StorefrontJson() {}

    static Reading read(Document saved) {
        JsonNode json;
        try {
            json = Json.tree(Json.text(saved));
        } catch (Unreadable broken) {
            return Reading.refused(broken.problem());
        }
        List<Listing> listings = new ArrayList<>();
        List<Reading.Malformed> malformed = new ArrayList<>();
        for (JsonNode product : products(json)) {
            try {
                listings.add(new WixProduct(product, saved.url(), null).listing());
            } catch (Unreadable broken) {
                malformed.add(new Reading.Malformed(ShopText.id(product.path("id")), broken.problem()));
            }
        }
        return new Reading(List.copyOf(listings), List.copyOf(malformed));
    }

    private static Iterable<JsonNode> products(JsonNode json) {
        JsonNode list = json.findPath("productsWithMetaData").path("list");
        return list.isArray() ? list : json.findParents("productItems");
    }
}
