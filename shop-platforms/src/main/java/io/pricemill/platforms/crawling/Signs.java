package io.pricemill.platforms.crawling;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Reply;
import java.util.List;

/** Pieces of ASCII text that give a platform away. They are looked for in the bytes, with their case. */
public final class Signs {
    private final List<String> signs;

    private Signs(List<String> signs) {
        this.signs = signs;
    }

    public static Signs anyOf(String... signs) {
        return new Signs(List.of(signs));
    }

    public boolean in(Document document) {
        String bytes = new String(document.body(), ISO_8859_1);
        return signs.stream().anyMatch(bytes::contains);
    }

    /** Costs one request for all platforms together. A home page that fails holds no sign. */
    public boolean onHomePage(Crawl crawl) {
        return crawl.peek(crawl.shopUrl()) instanceof Reply.Answered home && in(home.document());
    }
}
