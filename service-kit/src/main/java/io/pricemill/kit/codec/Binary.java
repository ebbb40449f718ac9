package io.pricemill.kit.codec;

import com.github.luben.zstd.Zstd;
import tools.jackson.dataformat.cbor.CBORMapper;

/** CBOR, for values that carry raw bytes or are too bulky for JSON. */
public final class Binary {
    private static final CBORMapper MAPPER = new CBORMapper();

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
}
