package io.pricemill.kit.codec;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.OptionalLong;
import tools.jackson.core.util.ByteArrayBuilder;

/** CBOR, for values that carry raw bytes or are too bulky for JSON. */
public final class Binary {
    private static final VersionedCbor MAPPER = new VersionedCbor();

    private static final int QUICKEST_LEVEL = 1;
    private static final int LARGE_BYTES = 4 << 20;

    private Binary() {}

    public static byte[] write(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }

    public static <T> T read(byte[] bytes, Class<T> type) {
        return MAPPER.readValue(bytes, type);
    }

    public static byte[] pack(Object value) {
        return Zstd.compress(write(value), QUICKEST_LEVEL);
    }

    /** Packs as it writes, which is slower for a small value but holds no second copy of a large one. */
    public static byte[] pack(Object value, long roughSize) {
        if (roughSize < LARGE_BYTES) {
            return pack(value);
        }
        var packed = new ByteArrayBuilder();
        try (var cbor = new ZstdOutputStreamNoFinalizer(packed, RecyclingBufferPool.INSTANCE)) {
            MAPPER.writeValue(cbor, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    public static <T> T unpack(byte[] bytes, Class<T> type) {
        return unpackedSize(bytes).isPresent()
                ? read(Zstd.decompress(bytes), type)
                : unpack(new ByteArrayInputStream(bytes), type);
    }

    /** Empty for a value that was packed as a large one. */
    public static OptionalLong unpackedSize(byte[] packed) {
        long size = packed.length == 0 ? 0 : Zstd.getFrameContentSize(packed);
        return size < 0 ? OptionalLong.empty() : OptionalLong.of(size);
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
