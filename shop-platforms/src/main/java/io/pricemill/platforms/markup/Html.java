package io.pricemill.platforms.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.reading.Encodings;
import java.io.ByteArrayInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import org.apache.commons.io.input.BOMInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** The one place where a shop's bytes become a parsed page. */
public final class Html {
    private static final int MAX_MEBIBYTES = 16;
    private static final int MAX_TAGS = 400_000;
    private static final int MAX_PARTS = 500_000;
    private static final int MAX_NESTED_TEXT = 40_000_000;

    private static final int OPENING_BYTES = 5 << 10;

    private Html() {}

    /**
     * A byte order mark decides the character set, then the Content-Type, then the page's own meta tag.
     *
     * @throws PastLimit before the page takes more memory than a real one could
     */
    public static org.jsoup.nodes.Document parse(Document answer) {
        if (answer.body().length > MAX_MEBIBYTES << 20) {
            throw PastLimit.of("the page", MAX_MEBIBYTES, "MiB for HTML");
        }
        try (var parser = new StreamParser(Parser.htmlParser())) {
            Reader text = answer.body().length > MAX_TAGS ? new CountingTags(text(answer)) : text(answer);
            org.jsoup.nodes.Document page = parser.parse(text, answer.url()).document();

            // Counted as they are made, because the parser repeats an unclosed element in every block after it.
            int parts = 0;
            for (Iterator<Element> elements = parser.iterator(); elements.hasNext(); ) {
                parts += 1 + elements.next().attributesSize();
                if (parts > MAX_PARTS) {
                    throw PastLimit.of("the page", MAX_PARTS, "elements and attributes");
                }
            }
            requireShallow(page);
            return page;
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }

    private static Reader text(Document answer) throws IOException {
        return new InputStreamReader(
                BOMInputStream.builder().setByteArray(answer.body()).get(), charset(answer));
    }

    private static Charset charset(Document answer) throws IOException {
        Charset declared = Encodings.declared(answer).orElse(null);
        // No byte order mark begins with an ASCII character.
        if (UTF_8.equals(declared) && answer.body().length > 0 && answer.body()[0] > 0) {
            return UTF_8;
        }
        var opening = new ByteArrayInputStream(answer.body(), 0, OPENING_BYTES);
        Charset stated = Jsoup.parse(opening, declared == null ? null : declared.name(), "")
                .charset();
        // The parser takes a meta tag's label for Java's character set of that name, which may be narrower.
        return isUnicode(stated) ? stated : Encodings.named(stated.name()).orElse(stated);
    }

    private static boolean isUnicode(Charset charset) {
        return charset.name().startsWith("UTF-");
    }

    private static void requireShallow(Element page) {
        if (NestingCost.of(page) > MAX_NESTED_TEXT) {
            throw PastLimit.of(
                    "the page",
                    MAX_NESTED_TEXT,
                    "characters and elements, each counted once for every level of its nesting");
        }
    }

    /** Stops what makes no element: comments, and text between stray end tags. */
    private static final class CountingTags extends FilterReader {

        private int tags;

        CountingTags(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int start, int most) throws IOException {
            int count = super.read(buffer, start, most);
            for (int at = start; at < start + count; at++) {
                tags += buffer[at] == '<' ? 1 : 0;
            }
            if (tags > MAX_TAGS) {
                throw PastLimit.of("the page", MAX_TAGS, "tags");
            }
            return count;
        }
    }
}
