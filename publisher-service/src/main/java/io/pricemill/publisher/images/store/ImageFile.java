package io.pricemill.publisher.images.store;

import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** The rules for a stored image's name and headers. */
public final class ImageFile {
    public static final String CONTENT_TYPE = "image/webp";
    public static final String CACHE_CONTROL = "public, max-age=31536000, immutable";
    public static final Pattern NAME = Pattern.compile("[0-9a-f]{32}\\.webp");

    private static final int HASH_DIGITS = 32;

    private ImageFile() {}

    public static String nameOf(byte[] webp) {
        return DigestUtils.sha256Hex(webp).substring(0, HASH_DIGITS) + ".webp";
    }

    public static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }
}
