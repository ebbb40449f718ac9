package io.pricemill.platforms.markup;

import io.pricemill.model.pages.Document;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jsoup.Jsoup;

/** The one place where a shop's bytes become a parsed page. */
public final class Html {
    private Html() {}

    public static org.jsoup.nodes.Document parse(Document answer) {
        try {
            java.util.regex.Matcher declared = java.util.regex.Pattern.compile("(?i)charset=\"?([a-z0-9][\\w.:-]*)")
                    .matcher(String.valueOf(answer.contentType()));
            String charset = declared.find() && java.nio.charset.Charset.isSupported(declared.group(1))
                    ? declared.group(1)
                    : null;
            return Jsoup.parse(new ByteArrayInputStream(answer.body()), charset, answer.url());
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }
}
