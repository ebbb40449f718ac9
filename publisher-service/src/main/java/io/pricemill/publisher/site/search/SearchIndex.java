package io.pricemill.publisher.site.search;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.runtime.CodeFingerprint;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Best;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers terms, spellings, brands and price lists from products that come in id order. Only the last hold prices. */
public final class SearchIndex {
    private static final long PROGRAM = CodeFingerprint.of(
            "model/offers",
            "kit/catalogue",
            "publisher/site/search",
            "publisher/site/content",
            "publisher/site/output");
    private static final int FIRST_PRODUCTS = 48;

    private final SiteFolder folder;
    private final Edition edition;
    private final String madeFrom;
    private final WordIndex words;
    private final PriceList prices;
    private final Map<String, PriceList> shopPrices = new HashMap<>();
    private final Best<Weighed> first = new Best<>(
            FIRST_PRODUCTS, Comparator.comparingInt(Weighed::weight).reversed().thenComparingLong(Weighed::id));

    private @Nullable SearchFiles files;

    private record Weighed(long id, int weight) {}

    /** Makes every file afresh. */
    public SearchIndex(SiteFolder folder, Edition edition) {
        this(folder, edition, SearchFiles.UNKNOWN_SOURCE, new NewWordIndex(folder));
    }

    /** Keeps the earlier build's words if the plan's are the same. */
    public SearchIndex(SiteFolder folder, Edition edition, SitePlan plan) {
        this(folder, edition, sourceOf(plan), wordsFor(folder, plan));
    }

    private SearchIndex(SiteFolder folder, Edition edition, String madeFrom, WordIndex words) {
        this.folder = folder;
        this.edition = edition;
        this.madeFrom = madeFrom;
        this.words = words;
        prices = new PriceList(folder, edition);
    }

    /** Java's release decides what is a letter. */
    private static String sourceOf(SitePlan plan) {
        return "%x-%d-%x".formatted(PROGRAM, Runtime.version().feature(), plan.wording());
    }

    private static WordIndex wordsFor(SiteFolder folder, SitePlan plan) {
        return KeptWordIndex.find(folder, sourceOf(plan), plan.lastId()).orElseGet(() -> new NewWordIndex(folder));
    }

    public void add(ShownProduct shown) throws IOException {
        long id = shown.id();
        Product product = shown.product();
        Map<String, List<ShopOffer>> byShop = new HashMap<>();
        for (ShopOffer offer : product.offers()) {
            byShop.computeIfAbsent(offer.shop(), key -> new ArrayList<>()).add(offer);
        }
        // Products that more shops sell come first, and those that cannot be bought last.
        int weight = PriceList.anyBuyable(product.offers(), edition) ? Math.min(byShop.size(), Postings.HEAVIEST) : 0;
        first.offer(new Weighed(id, weight));

        words.add(shown, weight);

        prices.add(id, weight, product.offers());
        for (Map.Entry<String, List<ShopOffer>> shop : byShop.entrySet()) {
            shopPrices
                    .computeIfAbsent(shop.getKey(), key -> new PriceList(folder, edition))
                    .add(id, weight, shop.getValue());
        }
    }

    public SearchFiles finish() throws IOException {
        WordIndex.Written written = words.write();
        SortedMap<String, List<String>> shopFiles = new TreeMap<>();
        for (Map.Entry<String, PriceList> shop : shopPrices.entrySet()) {
            shopFiles.put(shop.getKey(), shop.getValue().finish());
        }
        files = new SearchFiles(
                first.items().stream().map(Weighed::id).toList(),
                written.directory(),
                written.brands(),
                madeFrom,
                prices.finish(),
                shopFiles);
        return files;
    }

    /** Known once it is finished. */
    public SearchFiles files() {
        return requireNonNull(files);
    }
}
