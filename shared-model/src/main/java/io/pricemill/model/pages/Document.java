package io.pricemill.model.pages;

import org.jspecify.annotations.Nullable;

/**
 * One answer from a shop, byte for byte.
 *
 * @param url the address that answered, after redirects
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies run to megabytes, and are never compared.
public record Document(String url, @Nullable String contentType, byte[] body) {}
