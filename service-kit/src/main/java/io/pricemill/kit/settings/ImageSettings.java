package io.pricemill.kit.settings;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The operator's own store of images.
 *
 * @param url the public address of the folder or bucket, ending in a slash; with none, the preview serves the folder
 * @param patience how long {@code run --once} goes on with images after it has published the prices
 */
public record ImageSettings(Store store, @Nullable URI url, Duration patience) {
    /** Where the preview serves a folder that has no address of its own, relative to the site's root. */
    public static final String PREVIEW_PATH = "images/";

    /** Where the files go. */
    public sealed interface Store {}

    public record Folder(Path path) implements Store {}

    /**
     * A bucket of an S3-compatible service.
     *
     * @param prefix what every key starts with: empty, or ending in a slash
     */
    public record Bucket(URI endpoint, String region, String name, String prefix, String accessKey, String secretKey)
            implements Store {
        @Override
        public String toString() {
            return "the bucket " + name + " at " + endpoint;
        }
    }

    public Optional<Path> folder() {
        return store instanceof Folder folder ? Optional.of(folder.path()) : Optional.empty();
    }

    /** Absolute, or relative to the site's root. */
    public String addressOf(String name) {
        String prefix = store instanceof Bucket bucket ? bucket.prefix() : "";
        return (url == null ? PREVIEW_PATH : url.toString()) + prefix + name;
    }
}
