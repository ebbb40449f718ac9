package io.pricemill.model.images;

import java.util.UUID;

/**
 * A record of the raw-images topic: a slice of a packed {@link FetchedImage}.
 *
 * @param delivery keeps apart the slices of two fetches of one address
 * @param part numbered from 0
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ImagePart(String url, UUID delivery, int part, int parts, byte[] bytes) {}
