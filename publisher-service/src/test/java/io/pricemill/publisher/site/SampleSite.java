package io.pricemill.publisher.site;

import static io.pricemill.publisher.site.Samples.NOW;

import io.pricemill.kit.catalogue.ProductOutline;
import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.money.Rate;
import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.content.SiteShop;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Renders made-up products as a site in dollars, whose shops were all read just now. */
final class SampleSite {
    private final List<ShownProduct> products;
    private final Map<String, Instant> lastReads = new LinkedHashMap<>();
    private final Map<String, Instant> firstReads = new HashMap<>();
    private String build = "b1";
    private String title = "Scent prices";
    private String language = "en";
    private URI url;
    private boolean bulkData = true;
    private Map<String, Rate> rates = Map.of();
    private List<Redirect> redirects = List.of();

    SampleSite(List<ShownProduct> products) {
        this.products = products;
        products.forEach(shown -> shown.product().offers().forEach(offer -> lastReads.put(offer.shop(), NOW)));
    }

    SampleSite(ShownProduct... products) {
        this(List.of(products));
    }

    SampleSite build(String id) {
        build = id;
        return this;
    }

    SampleSite titled(String text) {
        title = text;
        return this;
    }

    SampleSite speaking(String tag) {
        language = tag;
        return this;
    }

    SampleSite livingAt(String address) {
        url = URI.create(address);
        return this;
    }

    SampleSite withoutBulkData() {
        bulkData = false;
        return this;
    }

    SampleSite withEuroAt(String dollars) {
        rates = Map.of("EUR", new Rate(new BigDecimal(dollars), LocalDate.parse("2026-07-24"), Rate.Source.ECB));
        return this;
    }

    SampleSite shopRead(String shop, Instant time) {
        lastReads.put(shop, time);
        return this;
    }

    SampleSite shopFirstRead(String shop, Instant time) {
        firstReads.put(shop, time);
        return this;
    }

    SampleSite allShopsRead(Instant time) {
        lastReads.replaceAll((shop, earlier) -> time);
        return this;
    }

    SampleSite redirecting(List<Redirect> merged) {
        redirects = merged;
        return this;
    }

    Path renderTo(Path folder) throws IOException {
        Stream<ProductOutline> outlines = products.stream()
                .map(shown -> new ProductOutline(
                        shown.id(),
                        (int) shown.product().shops(),
                        shown.product().family().orElse(null),
                        0));
        SiteRenderer.render(folder, edition(), new SitePlan(outlines), products.iterator(), redirects.iterator());
        return folder;
    }

    Edition edition() {
        Map<String, SiteShop> shops = new LinkedHashMap<>();
        lastReads.forEach((id, time) -> {
            var address = URI.create("https://user:secret@" + id + ".example/feed?key=secret");
            Instant first = firstReads.getOrDefault(id, Samples.daysAgo(Samples.SHOPS_KNOWN_FOR_DAYS));
            shops.put(id, new SiteShop(id, address, first, time, offersOf(id)));
        });
        var settings = new SiteSettings(
                title, url, language, null, null, Duration.ZERO, new DeploySettings.FolderOnly(), bulkData);
        return new Edition(build, NOW, settings, new Exchange("USD", rates), shops);
    }

    private int offersOf(String shop) {
        return (int) products.stream()
                .flatMap(shown -> shown.product().offers().stream())
                .filter(offer -> offer.shop().equals(shop))
                .count();
    }
}
