package io.pricemill.publisher.site.pages;

import com.samskivert.mustache.Template;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.deals.Deal;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes all of the site that is not data. No page holds a time or the build, so a page changes only with its prices. */
public final class Pages {
    private static final String CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self' https: http:; connect-src 'self'; base-uri 'none'; form-action 'self'";

    private static final int LINKS_WITHOUT_SCRIPTS = 48;

    private final SiteFolder site;
    private final Edition edition;
    private final SitePlan plan;
    private final Wording wording;
    private final Assets assets;
    private final Template frame = Resources.template("frame.html");
    private final ProductPage productPage;
    private final List<Link> products = new ArrayList<>();

    record Link(String path, String title) {}

    record Framed(
            Page page,
            String siteTitle,
            String language,
            Map<String, String> text,
            Assets assets,
            long staleAfterMillis,
            String policy) {}

    /** What the templates of fixed pages may name. */
    record Body(String root, Map<String, String> text, boolean noProducts, List<Link> products) {}

    public Pages(SiteFolder site, Edition edition, SitePlan plan) throws IOException {
        this.site = site;
        this.edition = edition;
        this.plan = plan;
        wording = Wording.of(edition.settings().language());
        assets = Assets.write(site);
        productPage = new ProductPage(edition, wording);
    }

    /** Prerenders the product, if it is among the most compared. */
    public void add(ShownProduct shown) throws IOException {
        Optional<String> path = plan.pageOf(shown.id());
        if (path.isPresent()) {
            write(path.get() + "index.html", productPage.render(shown, path.get()));
            products.add(new Link(path.get(), shown.product().title()));
        }
    }

    public void finish(List<Deal> news) throws IOException {
        write("index.html", fixed("search", "./", null, ""));
        write("deals/index.html", fixed("deals", "../", "deals", "deals/"));
        write("shops/index.html", fixed("shops", "../", "shops", "shops/"));
        write("product/index.html", fixed("product", "../", null, null));
        // This one is served at any depth.
        URI url = edition.settings().url();
        write("404.html", fixed("missing", url == null ? "/" : url.getRawPath(), "missing", null));

        site.writeText(Feed.PATH, Feed.render(news, edition, wording));
        site.writeText("sitemap.xml", Resources.template("sitemap.xml").execute(addresses()));
        site.writeText(
                "robots.txt",
                Resources.template("robots.txt")
                        .execute(edition.addressOf("sitemap.xml").orElse("")));
        site.writeText("_headers", Resources.template("_headers").execute(CONTENT_SECURITY_POLICY));
    }

    private List<String> addresses() {
        return Stream.concat(
                        Stream.of("", "deals/", "shops/"), products.stream().map(Link::path))
                .flatMap(path -> edition.addressOf(path).stream())
                .toList();
    }

    private Page fixed(String name, String root, @Nullable String titleKey, @Nullable String path) throws IOException {
        var body = new Body(
                root,
                wording.texts(),
                plan.products() == 0,
                products.stream().limit(LINKS_WITHOUT_SCRIPTS).toList());
        return new Page(
                name,
                root,
                titleKey == null ? null : wording.text(titleKey),
                wording.text("description"),
                Optional.ofNullable(path).flatMap(edition::addressOf).orElse(null),
                null,
                Resources.template(name + ".html").execute(body));
    }

    private void write(String file, Page page) throws IOException {
        var framed = new Framed(
                page,
                edition.settings().title(),
                wording.locale().toLanguageTag(),
                wording.texts(),
                assets,
                ShopOffer.STALE_AFTER.toMillis(),
                CONTENT_SECURITY_POLICY);
        site.writeText(file, frame.execute(framed));
    }
}
