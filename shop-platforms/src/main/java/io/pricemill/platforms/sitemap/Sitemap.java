package io.pricemill.platforms.sitemap;

import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.SiteMapURL;
import crawlercommons.sitemaps.UnknownFormatException;
import crawlercommons.sitemaps.extension.Extension;
import io.pricemill.model.pages.Document;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.reading.Gzip;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One sitemap file: an index of children, or a list of pages.
 *
 * @param servedFrom its address after redirects
 */
record Sitemap(URI servedFrom, List<URI> children, List<Entry> pages) {

    // The protocol's limit. The parser would unpack gzip itself, but without any.
    private static final int MAX_MEBIBYTES = 50;

    private static final Pattern FRAGMENT = Pattern.compile("#.*");

    record Entry(URI address, @Nullable Instant modified) {}

    /** Throws {@link Unreadable} unless the document is a whole sitemap, or {@link PastLimit}. */
    static Sitemap parse(Document document) {
        URI address = WebAddress.parse(document.url()).orElseThrow(() -> new Unreadable("its address is unusable"));
        byte[] content = Gzip.unpacked(document.body(), MAX_MEBIBYTES);
        SitemapLimits.check(content);
        AbstractSiteMap parsed = parse(content, address);
        if (parsed instanceof SiteMapIndex index) {
            return new Sitemap(address, uris(index.getSitemaps().stream().map(AbstractSiteMap::getUrl)), List.of());
        }
        Stream<SiteMapURL> pages = ((SiteMap) parsed).getSiteMapUrls().stream();
        return new Sitemap(address, List.of(), pages.flatMap(Sitemap::entry).toList());
    }

    private static Stream<Entry> entry(SiteMapURL page) {
        Instant modified =
                page.getLastModified() == null ? null : page.getLastModified().toInstant();
        return WebAddress.parse(page.getUrl().toString()).map(address -> new Entry(address, modified)).stream();
    }

    private static AbstractSiteMap parse(byte[] content, URI address) {
        // The strict parser drops pages outside the sitemap's folder; either drops those with a space in them.
        SiteMapParser parser = new SiteMapParser(false);
        // Without the extension, the parser takes each image:loc for a page.
        parser.enableExtension(Extension.IMAGE);
        var limits = new SitemapLimits();
        Function<String, @Nullable String> escape = location -> limits.count(location(address, location));
        parser.setURLFilter(escape);
        try {
            return parser.parseSiteMap(content, address.toURL());
        } catch (UnknownFormatException | IOException | IllegalArgumentException broken) {
            throw new Unreadable("the answer is not a sitemap, or is cut short");
        }
    }

    private static @Nullable String location(URI sitemap, String text) {
        return WebAddress.resolve(sitemap.toString(), text)
                .map(address -> FRAGMENT.matcher(address.toASCIIString()).replaceFirst(""))
                .orElse(null);
    }

    private static List<URI> uris(Stream<URL> addresses) {
        return addresses
                .flatMap(address -> WebAddress.parse(address.toString()).stream())
                .toList();
    }
}
