package io.pricemill.kit.codec;

import java.io.InputStream;
import java.io.OutputStream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.util.ByteArrayBuilder;
import tools.jackson.dataformat.cbor.CBORGenerator;
import tools.jackson.dataformat.cbor.CBORMapper;
import tools.jackson.dataformat.cbor.CBORParser;

/** CBOR behind a tag that gives its version. The first release wrote version 1 with no tag, and ignores one. */
final class VersionedCbor {
    private static final int VERSION = 1;

    /** "PM" and two bytes for the version, far from the tags that CBOR gives a meaning. */
    private static final int TAGS_FROM = 0x504D_0000;

    private final CBORMapper mapper = new CBORMapper();

    byte[] writeValueAsBytes(Object value) {
        var bytes = new ByteArrayBuilder(); // It grows without copying, and every page passes through here.
        writeValue(bytes, value);
        return bytes.toByteArray();
    }

    void writeValue(OutputStream out, Object value) {
        try (var cbor = (CBORGenerator) mapper.createGenerator(out)) {
            cbor.writeTag(TAGS_FROM + VERSION);
            mapper.writeValue(cbor, value);
        }
    }

    <T> T readValue(byte[] bytes, Class<T> type) {
        return read(mapper.createParser(bytes), type);
    }

    <T> T readValue(InputStream bytes, Class<T> type) {
        return read(mapper.createParser(bytes), type);
    }

    private <T> T read(JsonParser parser, Class<T> type) {
        try (var cbor = (CBORParser) parser) {
            cbor.nextToken();
            int version = cbor.getCurrentTag() - TAGS_FROM;
            if (version > VERSION) {
                throw new StreamReadException(
                        "version %d of a %s needs a newer Pricemill".formatted(version, type.getSimpleName()));
            }
            return mapper.readValue(cbor, type);
        }
    }
}
