package io.pricemill.simulator.shops;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.Optional;

/** What one platform adds to a shop. */
interface Storefront {
    String robotsTxt(URI shopUrl);

    String productPath(Item item);

    /** Answers the platform's own addresses. */
    Optional<Response> answer(Request request, Store store);
}
