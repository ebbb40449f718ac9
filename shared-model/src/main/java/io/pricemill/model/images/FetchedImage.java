package io.pricemill.model.images;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What came of asking a shop for an image. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = FetchedImage.Received.class, name = "received.1"),
    @JsonSubTypes.Type(value = FetchedImage.Failed.class, name = "failed.1")
})
public sealed interface FetchedImage {
    /** The bytes as the shop sent them, which may be anything. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Received(byte[] bytes) implements FetchedImage {}

    record Failed(ImageFault fault, String problem) implements FetchedImage {}
}
