package io.pricemill.matcher;

import io.pricemill.kit.rebuild.ServiceTables;
import io.pricemill.matcher.catalogue.CatalogueTables;
import io.pricemill.model.Service;
import java.util.List;

/** Which of the matcher's tables are views of its events. */
public final class MatcherSchema {
    private static final List<String> VIEWS = List.of(
            "answers",
            "doubts",
            "families",
            "former_offers",
            "history",
            "imported_history",
            "last_product",
            "offers",
            "rate_attempt",
            "rates",
            "redirects",
            "shops",
            "wild_prices");
    private static final List<String> OTHERS = List.of("release_chunks");

    public static final ServiceTables TABLES = new ServiceTables(Service.MATCHER, CatalogueTables::new, VIEWS, OTHERS);

    private MatcherSchema() {}
}
