package io.pricemill.model.pages;

import org.jspecify.annotations.Nullable;

/**
 * One answer from a shop, byte for byte.
 *
 * @param url the address that answered, after redirects
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies run to megabytes, and are never compared.
public record Document(String url, @Nullable String contentType, byte[] body) {
    /** The same bytes, declared to be in the encoding that the operator names, if any. */
    public Document inEncoding(@Nullable String encoding) {
        if (encoding == null) {
            return this;
        }
        String type = contentType == null ? "text/plain" : contentType.replaceFirst(";.*", "");
        return new Document(url, type + "; charset=" + encoding, body);
    }
}
