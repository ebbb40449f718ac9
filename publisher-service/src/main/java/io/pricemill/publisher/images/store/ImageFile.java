package io.pricemill.publisher.images.store;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The rules for a stored image's name and headers. */
public final class ImageFile {
    public static final String CONTENT_TYPE = "image/webp";
    public static final String CACHE_CONTROL = "public, max-age=31536000, immutable";
    public static final Pattern NAME = Pattern.compile("[0-9a-f]{32}\\.webp");

    private static final int HASH_BYTES = 16;

    private ImageFile() {}

    public static String nameOf(byte[] webp) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(webp);
            return HexFormat.of().formatHex(hash, 0, HASH_BYTES) + ".webp";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    public static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }
}
