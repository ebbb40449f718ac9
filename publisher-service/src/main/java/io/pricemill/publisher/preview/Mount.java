package io.pricemill.publisher.preview;

import java.nio.file.Path;

/**
 * A folder from outside the site, served with it. The publisher's own preview serves every bean of this type.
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
}
