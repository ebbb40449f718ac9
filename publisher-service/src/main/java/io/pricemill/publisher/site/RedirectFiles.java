package io.pricemill.publisher.site;

import io.pricemill.model.products.Redirect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Public format: {@code data/v1/redirects/N.json}, each an object from merged product ids to today's. */
final class RedirectFiles {
    private static final String FOLDER = "redirects";

    /** Under 9 MB with the longest ids. */
    private static final int MOST_IN_A_FILE = 200_000;

    private RedirectFiles() {}

    /** Gives the files' addresses, relative to the data folder. */
    static List<String> write(Path dataFolder, Iterator<Redirect> redirects) throws IOException {
        List<String> written = new ArrayList<>();
        while (redirects.hasNext()) {
            Map<String, String> targets = new LinkedHashMap<>();
            while (redirects.hasNext() && targets.size() < MOST_IN_A_FILE) {
                Redirect redirect = redirects.next();
                targets.put(Long.toString(redirect.from()), Long.toString(redirect.to()));
            }
            String address = FOLDER + "/" + written.size() + ".json";
            Files.createDirectories(dataFolder.resolve(FOLDER));
            Files.write(dataFolder.resolve(address), SiteJson.bytes(targets));
            written.add(address);
        }
        return written;
    }
}
