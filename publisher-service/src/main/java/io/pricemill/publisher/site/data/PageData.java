package io.pricemill.publisher.site.data;

import io.pricemill.publisher.site.bulk.RedirectFile;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.deals.Deals;
import io.pricemill.publisher.site.output.SiteFolder;
import io.pricemill.publisher.site.search.SearchFiles;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the files of {@code data/v2} that speak of the whole catalogue. */
public final class PageData {

    public static final String FOLDER = "data/v2";

    private final SiteFolder folder;
    private final Edition edition;
    private final SitePlan plan;

    public PageData(SiteFolder site, Edition edition, SitePlan plan) {
        this.edition = edition;
        this.plan = plan;
        folder = site.below(FOLDER);
    }

    public void write(
            CardFiles cards, ProductFiles details, SearchFiles search, Deals deals, List<RedirectFile> redirects)
            throws IOException {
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
                search);
        folder.writeJson("manifest.json", manifest);
    }
}
