package io.pricemill.platforms.markup;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.reading.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** The one place where a shop's bytes become a parsed page. */
public final class Html {
    private Html() {}

    /** A byte order mark decides the character set, then the Content-Type, then the page's own meta tag. */
    public static org.jsoup.nodes.Document parse(Document answer) {
        org.jsoup.nodes.Document page =
                parse(answer, Encodings.declared(answer).map(Charset::name).orElse(null));
        // The parser takes a meta tag's label for Java's character set of that name, which may be narrower.
        return Encodings.named(page.charset().name())
                .filter(asInBrowsers -> !asInBrowsers.equals(page.charset()))
                .map(asInBrowsers -> parse(answer, asInBrowsers.name()))
                .orElse(page);
    }

    private static org.jsoup.nodes.Document parse(Document answer, @Nullable String charset) {
        try {
            return Jsoup.parse(new ByteArrayInputStream(answer.body()), charset, answer.url());
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }
}
