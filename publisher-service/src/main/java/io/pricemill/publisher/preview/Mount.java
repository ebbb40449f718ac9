package io.pricemill.publisher.preview;

import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.publisher.images.store.ImageFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A folder from outside the site, served with it.
 *
 * @param path where it appears, between slashes, such as {@code /images/}
 * @param cacheControl the header that its files get
 */
public record Mount(String path, Path folder, String cacheControl) {
    public Mount {
        if (!path.startsWith("/") || !path.endsWith("/")) {
            throw new IllegalArgumentException("A mount's path must start and end with a slash: " + path);
        }
    }

    /** The image store, if it is a folder with no address of its own. */
    public static List<Mount> allOf(Settings settings) {
        return Optional.ofNullable(settings.images())
                .filter(images -> images.url() == null)
                .flatMap(ImageSettings::folder)
                .map(folder -> new Mount("/" + ImageSettings.PREVIEW_PATH, folder, ImageFile.CACHE_CONTROL))
                .stream()
                .toList();
    }
}
