package io.pricemill.platforms.crawling;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Reply;
import java.util.Arrays;
import java.util.List;

/** Pieces of ASCII text that give a platform away. They are looked for in the bytes, with their case. */
public final class Signs {
    private final List<Sign> signs;

    private Signs(List<String> signs) {
        this.signs = signs.stream().map(Sign::new).toList();
    }

    public static Signs anyOf(String... signs) {
        return new Signs(List.of(signs));
    }

    public boolean in(Document document) {
        return in(document.body());
    }

    public boolean in(byte[] bytes) {
        return signs.stream().anyMatch(sign -> sign.isIn(bytes));
    }

    /** Costs one request for all platforms together. A home page that fails holds no sign. */
    public boolean onHomePage(Crawl crawl) {
        return crawl.peek(crawl.shopUrl()) instanceof Reply.Answered home && in(home.document());
    }

    /** Horspool's search. Trying every sign with the JDK's own searches took as long as reading the page. */
    private static final class Sign {
        private final byte[] bytes;
        private final int[] skips = new int[256];

        Sign(String text) {
            bytes = text.getBytes(ISO_8859_1);
            Arrays.fill(skips, bytes.length);
            for (int i = 0; i < bytes.length - 1; i++) {
                skips[bytes[i] & 0xFF] = bytes.length - 1 - i;
            }
        }

        boolean isIn(byte[] body) {
            int last = bytes.length - 1;
            for (int end = last; end < body.length; end += skips[body[end] & 0xFF]) {
                if (body[end] == bytes[last] && Arrays.equals(body, end - last, end, bytes, 0, last)) {
                    return true;
                }
            }
            return false;
        }
    }
}
