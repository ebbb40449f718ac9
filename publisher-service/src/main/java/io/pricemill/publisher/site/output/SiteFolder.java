package io.pricemill.publisher.site.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.springframework.util.DigestUtils;

/** A folder of one build. It refuses what would take the site past Cloudflare Pages' limits. */
public final class SiteFolder {
    public static final int MOST_FILES = 20_000;
    public static final int LARGEST_FILE = 25 * 1024 * 1024;
    private static final int FINGERPRINT_DIGITS = 12;
    private static final String CURE = " Spread the shops over several sites.";

    private final Path folder;
    private final Set<Path> written;

    public SiteFolder(Path emptyFolder) {
        this(emptyFolder, new HashSet<>());
    }

    private SiteFolder(Path folder, Set<Path> written) {
        this.folder = folder;
        this.written = written;
    }

    /** Files written there count towards the same limit. */
    public SiteFolder below(String path) {
        return new SiteFolder(folder.resolve(path), written);
    }

    public void write(String path, byte[] content) throws IOException {
        Path file = folder.resolve(path);
        if (content.length > LARGEST_FILE) {
            throw new IOException(path + " would be larger than the 25 MiB that a file of the site may hold." + CURE);
        }
        if (written.add(file) && written.size() > MOST_FILES) {
            throw new IOException("The site would have more than 20,000 files." + CURE);
        }
        Path parent = requireNonNull(file.getParent());
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        Files.write(file, content);
    }

    public void writeText(String path, String text) throws IOException {
        write(path, text.getBytes(UTF_8));
    }

    public void writeJson(String path, Object value) throws IOException {
        write(path, SiteJson.bytes(value));
    }

    /** Names the file for its content, so that it can be cached for good, and gives its path. */
    public String writeImmutableJson(String subfolder, Object value) throws IOException {
        byte[] content = SiteJson.bytes(value);
        String path = subfolder + "/" + fingerprint(content) + ".json";
        write(path, content);
        return path;
    }

    /** Tells versions of a file apart. It is no protection against forgery. */
    public static String fingerprint(byte[] content) {
        return DigestUtils.md5DigestAsHex(content).substring(0, FINGERPRINT_DIGITS);
    }
}
