package io.pricemill.publisher.site.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.publisher.deploy.BuildFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.codec.digest.DigestUtils;

/** A folder of one build. It refuses what would take the site past Cloudflare Pages' limits. */
public final class SiteFolder {
    public static final int MOST_FILES = 20_000;
    public static final int LARGEST_FILE = 25 * 1024 * 1024;
    private static final int FINGERPRINT_DIGITS = 12;
    private static final String CURE = " Spread the shops over several sites.";

    private final BuildFiles files;
    private final String prefix;
    private final Set<String> written;

    public SiteFolder(Path emptyFolder) {
        this(new BuildFiles(emptyFolder, null));
    }

    public SiteFolder(BuildFiles files) {
        this(files, "", ConcurrentHashMap.newKeySet());
    }

    private SiteFolder(BuildFiles files, String prefix, Set<String> written) {
        this.files = files;
        this.prefix = prefix;
        this.written = written;
    }

    /** Files written there count towards the same limit. */
    public SiteFolder below(String path) {
        return new SiteFolder(files, prefix + path + "/", written);
    }

    public void write(String path, byte[] content) throws IOException {
        write(path, ByteBuffer.wrap(content));
    }

    /** A path that is written again, as one named for its content may be, keeps its first content. */
    public void write(String path, ByteBuffer content) throws IOException {
        if (content.remaining() > LARGEST_FILE) {
            throw new IOException(path + " would be larger than the 25 MiB that a file of the site may hold." + CURE);
        }
        if (!written.add(prefix + path)) {
            return;
        }
        if (written.size() > MOST_FILES) {
            throw new IOException("The site would have more than 20,000 files." + CURE);
        }
        files.write(prefix + path, content);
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

    /** What the earlier build has at this path, if anything. It may be damaged. */
    public Optional<byte[]> readEarlier(String path) {
        return files.readEarlier(prefix + path);
    }

    /** A file of the earlier build that was named for its content, if it still has that. */
    public Optional<byte[]> readEarlierImmutable(String path) {
        return readEarlier(path).filter(content -> path.endsWith("/" + fingerprint(content) + ".json"));
    }

    /** Tells versions of a file apart. It is no protection against forgery. */
    public static String fingerprint(byte[] content) {
        return fingerprint(ByteBuffer.wrap(content));
    }

    public static String fingerprint(ByteBuffer content) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        digest.update(content.duplicate());
        return HexFormat.of().formatHex(digest.digest()).substring(0, FINGERPRINT_DIGITS);
    }
}
