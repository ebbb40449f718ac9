package io.pricemill.publisher.site.data;

import io.pricemill.publisher.site.bulk.RedirectFile;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.deals.Deals;
import io.pricemill.publisher.site.output.SiteFolder;
import io.pricemill.publisher.site.search.SearchIndex;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes cards, product details and the search index in one pass, so that they cannot differ. */
public final class PageData {
    private static final int MOST_CARD_FILES = 9_000;
    private static final int MOST_PRODUCT_FILES = 4_500;

    private final SiteFolder folder;
    private final Edition edition;
    private final SitePlan plan;
    private final IdRangeFiles<Card> cards;
    private final IdRangeFiles<ProductDetails> details;
    private final SearchIndex index;

    public PageData(SiteFolder site, Edition edition, SitePlan plan) {
        this.edition = edition;
        this.plan = plan;
        folder = site.below("data/v2");
        cards = new IdRangeFiles<>(folder.below("cards"), plan.spanFor(MOST_CARD_FILES));
        details = new IdRangeFiles<>(folder.below("products"), plan.spanFor(MOST_PRODUCT_FILES));
        index = new SearchIndex(folder, edition);
    }

    public void add(ShownProduct shown) throws IOException {
        cards.add(shown.id(), Card.of(shown, edition));
        details.add(shown.id(), ProductDetails.of(shown, edition, plan));
        index.add(shown);
    }

    public void finish(Deals deals, List<RedirectFile> redirects) throws IOException {
        cards.flush();
        details.flush();
        folder.writeJson("deals.json", deals.lists());
        SortedMap<String, DataManifest.PublishedRate> rates = new TreeMap<>();
        edition.exchange().rates().forEach((from, rate) -> rates.put(from, DataManifest.PublishedRate.of(rate)));
        var manifest = new DataManifest(
                edition.build(),
                edition.publishedAt(),
                edition.dataAt().orElse(null),
                plan.products(),
                plan.lastId(),
                cards.span(),
                details.span(),
                edition.exchange().currency(),
                rates,
                edition.shops().values().stream()
                        .map(DataManifest.PublishedShop::of)
                        .toList(),
                redirects.stream().map(DataManifest.PublishedRedirects::of).toList(),
                index.finish());
        folder.writeJson("manifest.json", manifest);
    }
}
