package io.pricemill.kit.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.sql.StoredFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.CRC32C;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Tells apart programs whose results might differ, even where their version is the same. */
public final class CodeFingerprint {
    private CodeFingerprint() {}

    /** Of the version, and of all that is in these packages and below. They are named as in {@code model/offers}. */
    public static long of(String... packages) {
        var checksum = new CRC32C();
        checksum.update((Version.current() + " " + StoredFormat.CURRENT).getBytes(UTF_8));
        var resolver = new PathMatchingResourcePatternResolver(CodeFingerprint.class.getClassLoader());
        try {
            for (String name : packages) {
                Resource[] files = resolver.getResources("classpath*:io/pricemill/" + name + "/**/*.*");
                if (files.length == 0) { // It has moved, and its changes would go unnoticed.
                    throw new IllegalArgumentException("There is no package " + name);
                }
                for (Resource file : files) {
                    checksum.update(file.getContentAsByteArray());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return checksum.getValue();
    }
}
