package io.pricemill.kit.codec;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** CBOR, for values that carry raw bytes or are too bulky for JSON. */
public final class Binary {
    private static final VersionedCbor MAPPER = new VersionedCbor();

    private Binary() {}

    public static byte[] write(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }

    public static <T> T read(byte[] bytes, Class<T> type) {
        return MAPPER.readValue(bytes, type);
    }

    public static byte[] pack(Object value) {
        return Zstd.compress(write(value));
    }

    public static <T> T unpack(byte[] bytes, Class<T> type) {
        return read(Zstd.decompress(bytes), type);
    }

    /** Unpacks as it reads, so that a large value is not held a second time as CBOR. */
    static <T> T unpack(InputStream packed, Class<T> type) {
        try (var cbor = new ZstdInputStreamNoFinalizer(packed, RecyclingBufferPool.INSTANCE)) {
            return MAPPER.readValue(cbor, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
