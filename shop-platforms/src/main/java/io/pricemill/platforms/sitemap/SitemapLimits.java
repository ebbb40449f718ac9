package io.pricemill.platforms.sitemap;

import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.crawling.Signs;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Bounds what the parser holds of one sitemap file, for which it has no limits of its own. */
final class SitemapLimits {
    // The protocol allows 50,000, which shops overstep.
    private static final int MAX_ADDRESSES = 150_000;
    private static final int MAX_ADDRESS_CHARACTERS = 20_000_000;
    private static final int MAX_TAGS = 2_000_000;
    private static final int MAX_DEPTH = 100;
    private static final int MAX_TEXT_BYTES = 1_000_000;
    private static final Signs ENTITIES = Signs.anyOf("<!ENTITY");
    private static final Signs ROOTS = Signs.anyOf("<urlset", "<sitemapindex");
    private static final String SUBJECT = "the sitemap";

    private int addresses;
    private int characters;

    /** Looks at the bytes before they are parsed. */
    static void check(byte[] content) {
        if (ENTITIES.in(content)) {
            throw new PastLimit("the sitemap declares XML entities, and none is allowed");
        }
        // Shops answer with a page where they have no sitemap, and HTML leaves tags open.
        if (ROOTS.in(content)) {
            requirePlainShape(content);
        } else if (IntStream.range(0, content.length)
                        .filter(at -> content[at] == '<')
                        .count()
                > MAX_TAGS) {
            throw PastLimit.of(SUBJECT, MAX_TAGS, "tags");
        }
    }

    /** Gives the address back. */
    @Nullable
    String count(@Nullable String address) {
        addresses++;
        characters += address == null ? 0 : address.length();
        if (addresses > MAX_ADDRESSES) {
            throw PastLimit.of(SUBJECT, MAX_ADDRESSES, "addresses");
        }
        if (characters > MAX_ADDRESS_CHARACTERS) {
            throw PastLimit.of(SUBJECT, MAX_ADDRESS_CHARACTERS, "characters of addresses");
        }
        return address;
    }

    private static void requirePlainShape(byte[] xml) {
        int tags = 0;
        int depth = 0;
        int lastTag = 0;
        boolean inCdata = false;
        for (int at = 0; at < xml.length - 2; at++) {
            byte next = xml[at + 1];
            if (inCdata) {
                inCdata = xml[at] != ']' || next != ']' || xml[at + 2] != '>';
            } else if (xml[at] == '<') {
                inCdata = next == '!' && xml[at + 2] == '[';
                depth += levelsOpenedBy(next);
                lastTag = at;
                tags++;
            } else if (xml[at] == '/' && next == '>') {
                depth--;
            }
            require(depth, MAX_DEPTH, "levels of nesting");
            require(tags, MAX_TAGS, "tags");
            require(at - lastTag, MAX_TEXT_BYTES, "bytes between two tags");
        }
    }

    private static int levelsOpenedBy(byte firstOfTag) {
        return switch (firstOfTag) {
            case '/' -> -1;
            case '!', '?' -> 0;
            default -> 1;
        };
    }

    private static void require(int count, int limit, String things) {
        if (count > limit) {
            throw PastLimit.of(SUBJECT, limit, things);
        }
    }
}
