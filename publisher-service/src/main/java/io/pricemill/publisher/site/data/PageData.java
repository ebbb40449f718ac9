package io.pricemill.publisher.site.data;

import io.pricemill.publisher.site.bulk.RedirectFile;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.deals.Deals;
import io.pricemill.publisher.site.history.HistoryPlaces;
import io.pricemill.publisher.site.history.HistoryRenderer;
import io.pricemill.publisher.site.output.SiteFolder;
import io.pricemill.publisher.site.search.SearchIndex;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes {@code data/v2}: cards, product details, the search index, and the files that speak of them all. */
public final class PageData {

    public static final String FOLDER = "data/v2";

    private final SiteFolder folder;
    private final Edition edition;
    private final SitePlan plan;
    private final CardFiles cards;
    private final ProductFiles details;
    private final SearchIndex index;
    private final HistoryRenderer histories;

    public PageData(SiteFolder site, Edition edition, SitePlan plan) {
        this(site, edition, plan, HistoryPlaces.UNHEARD);
    }

    public PageData(SiteFolder site, Edition edition, SitePlan plan, HistoryPlaces places) {
        this.edition = edition;
        this.plan = plan;
        folder = site.below(FOLDER);
        cards = new CardFiles(site, edition, plan);
        details = new ProductFiles(site, edition, plan, places);
        index = new SearchIndex(folder, edition, plan);
        histories = new HistoryRenderer(edition.firstSightings());
    }

    public CardFiles cards() {
        return cards;
    }

    public ProductFiles details() {
        return details;
    }

    public SearchIndex index() {
        return index;
    }

    /** Adds it to all three parts, on this thread. */
    public void add(ShownProduct shown) throws IOException {
        cards.add(shown);
        details.add(shown, histories.render(shown.history()));
        index.add(shown);
    }

    public void finish(Deals deals, List<RedirectFile> redirects) throws IOException {
        cards.finish();
        details.finish();
        index.finish();
        writeOverview(deals, redirects);
    }

    /** In place of {@link #finish}, for a caller that has filled and finished each part itself. */
    public void writeOverview(Deals deals, List<RedirectFile> redirects) throws IOException {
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
                index.files());
        folder.writeJson("manifest.json", manifest);
    }
}
