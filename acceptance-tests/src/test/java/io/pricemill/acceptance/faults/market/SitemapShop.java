package io.pricemill.acceptance.faults.market;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.SimulatedShop;
import java.util.List;
import java.util.Optional;

/**
 * A shop with a page for each listing, which answers 304 for one that has not changed. So a price is lost if a collector
 * remembers a page whose run was never released.
 */
final class SitemapShop extends ChangingShop {
    private static final int ITEMS = 12;

    SitemapShop(String id, long seed) {
        super(id, SimulatedShop.sitemap(List.of()).etags(), new Shelves(ITEMS, seed));
    }

    @Override
    Optional<Response> meet(Request request, Session session) {
        session.catalogue.stream()
                .filter(item -> shop.productUrl(item).getPath().equals(request.path()))
                .forEach(session.served::add);
        session.complete = session.served.size() == session.catalogue.size();
        return Optional.empty();
    }

    @Override
    String platform() {
        return "sitemap";
    }

    @Override
    String offerId(Item item) {
        return "SKU-" + item.variants().get(0).id();
    }
}
