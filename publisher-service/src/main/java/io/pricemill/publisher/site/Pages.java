package io.pricemill.publisher.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.model.offers.ShopOffer;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes all of the site that is not data: pages and host files from templates, and the assets as they are. */
final class Pages {
    private static final List<String> TEMPLATES = List.of("index.html", "404.html", "sitemap.xml", "_headers");
    private static final List<String> ASSETS =
            List.of("app.js", "card.js", "catalogue.js", "format.js", "offers.js", "search.js", "site.css", "icon.svg");
    private static final String CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'";

    /**
     * What templates may name.
     *
     * @param root the site's path on its host, for the 404 page, which is served at any depth
     */
    record Values(
            String title,
            String language,
            @Nullable URI url,
            String root,
            boolean noProducts,
            long staleAfterMillis,
            String policy) {}

    private Pages() {}

    static void write(Path folder, SiteSettings settings, boolean noProducts) throws IOException {
        Values values = values(settings, noProducts);
        for (String name : TEMPLATES) {
            String template = new String(resource(name + ".mustache"), UTF_8);
            String text = Mustache.compiler().compile(template).execute(values);
            Files.writeString(folder.resolve(name), text, UTF_8);
        }
        Path assets = Files.createDirectories(folder.resolve("assets"));
        for (String name : ASSETS) {
            Files.write(assets.resolve(name), resource("assets/" + name));
        }
    }

    private static Values values(SiteSettings settings, boolean noProducts) {
        URI url = settings.url();
        return new Values(
                settings.title(),
                Locale.forLanguageTag(settings.language()).toLanguageTag(),
                url,
                url == null ? "/" : url.getRawPath(),
                noProducts,
                ShopOffer.STALE_AFTER.toMillis(),
                CONTENT_SECURITY_POLICY);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream content = requireNonNull(Pages.class.getResourceAsStream(name), name)) {
            return content.readAllBytes();
        }
    }
}
