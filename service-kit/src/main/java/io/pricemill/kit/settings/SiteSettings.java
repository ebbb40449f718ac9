package io.pricemill.kit.settings;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The published site.
 *
 * @param url its public address, ending in a slash; with none, the live check reads the folder back
 * @param folder where to deploy; with none, {@code site} in the data folder
 * @param liveTimeout how long {@code url} may take to serve a new build
 * @param bulkData whether the site also holds the whole catalogue in a few large files
 */
public record SiteSettings(
        String title,
        @Nullable URI url,
        String language,
        @Nullable String currency,
        @Nullable Path folder,
        Duration liveTimeout,
        DeploySettings deploy,
        boolean bulkData,
        @Nullable PingAddress ping) {

    /** A site with no dead man's switch. */
    public SiteSettings(
            String title,
            @Nullable URI url,
            String language,
            @Nullable String currency,
            @Nullable Path folder,
            Duration liveTimeout,
            DeploySettings deploy,
            boolean bulkData) {
        this(title, url, language, currency, folder, liveTimeout, deploy, bulkData, null);
    }

    /** A site that stays in its folder. */
    public SiteSettings(
            String title,
            @Nullable URI url,
            String language,
            @Nullable String currency,
            @Nullable Path folder,
            Duration liveTimeout) {
        this(title, url, language, currency, folder, liveTimeout, new DeploySettings.FolderOnly(), true);
    }
}
