package io.pricemill.simulator.shops;

import java.net.URI;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A shop as it stands at the moment of one request. */
record Store(
        URI url,
        List<Item> items,
        Currency currency,
        Paging paging,
        Function<Item, Optional<String>> lastmod,
        Function<Item, Optional<String>> image) {}
