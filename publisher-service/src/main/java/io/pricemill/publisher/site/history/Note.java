package io.pricemill.publisher.site.history;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.pricemill.kit.catalogue.RunDigest;
import io.pricemill.kit.runtime.CodeFingerprint;
import java.util.List;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.dataformat.cbor.CBORMapper;

/**
 * Where a build has a product's rendered history. The file of notes is a {@link Heading}, then notes in id order.
 *
 * @param file the number of the product's file
 * @param seal see {@link ProductHistory.Rendered#seal}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record Note(long product, long file, int offset, int length, byte[] packedTrends, long seal) {

    static final long PROGRAM = CodeFingerprint.of(
            "model/offers",
            "model/trends",
            "kit/catalogue",
            "publisher/site/deals",
            "publisher/site/history",
            "publisher/site/output");

    static final CBORMapper MAPPER = CBORMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .enable(DateTimeFeature.WRITE_DATES_AS_TIMESTAMPS)
            .build();

    /** What the histories were rendered by, and from. */
    record Heading(long program, List<RunDigest> runs) {}
}
