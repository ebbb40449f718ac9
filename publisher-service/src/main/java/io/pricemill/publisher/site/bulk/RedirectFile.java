package io.pricemill.publisher.site.bulk;

import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Public format: {@code data/v1/redirects/N.json}, an object from merged product ids to today's.
 *
 * @param first the lowest id in it
 * @param path relative to {@code data/v1}
 */
public record RedirectFile(long first, String path) {
    /** Few enough for a phone to fetch when it follows an old link. */
    private static final int MOST_IN_A_FILE = 10_000;

    /** Takes the redirects in the order of their old ids. */
    public static List<RedirectFile> writeAll(SiteFolder site, Iterator<Redirect> redirects) throws IOException {
        List<RedirectFile> written = new ArrayList<>();
        while (redirects.hasNext()) {
            SortedMap<Long, String> targets = new TreeMap<>();
            while (redirects.hasNext() && targets.size() < MOST_IN_A_FILE) {
                Redirect redirect = redirects.next();
                targets.put(redirect.from(), Long.toString(redirect.to()));
            }
            var file = new RedirectFile(targets.firstKey(), "redirects/" + written.size() + ".json");
            site.below(BulkData.FOLDER).writeJson(file.path(), targets);
            written.add(file);
        }
        return written;
    }
}
