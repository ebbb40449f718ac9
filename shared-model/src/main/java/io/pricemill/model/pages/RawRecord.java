package io.pricemill.model.pages;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A record of the raw-pages topic. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = RawRecord.PagePart.class, name = "page-part.1"),
    @JsonSubTypes.Type(value = RawRecord.RunEnd.class, name = "run-end.1")
})
public sealed interface RawRecord {
    String shop();

    long run();

    /** A slice of a compressed {@link Page}. Pages and their parts are both numbered from 0. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record PagePart(String shop, long run, int page, int part, int parts, byte[] bytes) implements RawRecord {}

    /**
     * A run's last record.
     *
     * @param pages how many pages were sent, so that a gap is noticed
     * @param cutOff why the run stopped before the catalogue's end, or null if it is complete
     */
    record RunEnd(
            String shop, long run, int pages, @Nullable String cutOff, Instant finishedAt) implements RawRecord {}
}
