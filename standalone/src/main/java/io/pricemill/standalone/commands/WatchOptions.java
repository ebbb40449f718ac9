package io.pricemill.standalone.commands;

import io.pricemill.kit.settings.WatchForm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The keys of a watch, as options. */
final class WatchOptions {
    @Option(names = "--product", paramLabel = "ID", description = "Subject: a product's id, or its page's address.")
    private @Nullable String product;

    @Option(names = "--brand", paramLabel = "BRAND", description = "Subject: every offer of a brand.")
    private @Nullable String brand;

    @Option(names = "--search", paramLabel = "WORDS", description = "Subject: the offers with all these words.")
    private @Nullable String search;

    @Option(names = "--name", paramLabel = "NAME", description = "What alerts call it (default: its subject).")
    private @Nullable String name;

    @Option(names = "--target", paramLabel = "PRICE", description = "Event: this price or less, like 79.90 or 80EUR.")
    private @Nullable String target;

    @Option(names = "--currency", paramLabel = "CODE", description = "The target's currency (default: the site's).")
    private @Nullable String currency;

    @Option(names = "--drop", paramLabel = "PERCENT", description = "Event: a fall of this much, like 20%%.")
    private @Nullable String drop;

    @Option(names = "--record-low", description = "Event: a shop's lowest price ever.")
    private boolean recordLow;

    @Option(names = "--restock", description = "Event: in stock after being sold out.")
    private boolean restock;

    WatchForm form() {
        return new WatchForm(
                product,
                brand,
                search,
                name,
                target,
                currency,
                drop,
                Boolean.toString(recordLow),
                Boolean.toString(restock));
    }
}
