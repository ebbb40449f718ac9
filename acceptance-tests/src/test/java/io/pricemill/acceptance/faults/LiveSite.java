package io.pricemill.acceptance.faults;

import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.acceptance.faults.checking.Terms;
import io.pricemill.acceptance.support.Web;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads the deployed site as a visitor's program would. */
final class LiveSite {
    private LiveSite() {}

    static List<OfferRow> offers(URI site) throws IOException, InterruptedException {
        URI manifest = site.resolve("data/v1/manifest.json");
        List<OfferRow> offers = new ArrayList<>();
        for (JsonNode shard : Web.json(manifest.toString()).required("shards")) {
            JsonNode products = Web.json(manifest.resolve(shard.asString()).toString());
            products.findValues("offers").forEach(ofProduct -> ofProduct.forEach(offer -> offers.add(row(offer))));
        }
        return offers;
    }

    private static OfferRow row(JsonNode offer) {
        var terms = new Terms(
                new BigDecimal(offer.required("price").asString()),
                offer.path("list_price").stringValueOpt().map(BigDecimal::new).orElse(null),
                offer.required("currency").asString(),
                offer.required("availability").asString());
        return new OfferRow(
                offer.required("shop").asString(),
                offer.required("id").asString(),
                offer.required("title").asString(),
                terms,
                Instant.parse(offer.required("seen_at").asString()));
    }
}
