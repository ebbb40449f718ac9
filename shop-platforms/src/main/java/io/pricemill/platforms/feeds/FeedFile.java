package io.pricemill.platforms.feeds;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.reading.Encodings;
import io.pricemill.platforms.reading.Gzip;
import io.pricemill.platforms.reading.Stretch;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Header;
import io.pricemill.platforms.tables.Row;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** A feed: a table, or RSS or Atom. Its text is decoded as it is read, and never held whole. */
final class FeedFile {
    private static final int MAX_UNPACKED_MEBIBYTES = 64;
    private static final int GLIMPSE_LENGTH = 64 << 10;
    private static final int MAX_ITEM_LENGTH = 1_000_000;
    private static final int MAX_DEPTH = 100;
    private static final Pattern XML_ROOT = Pattern.compile("<(?:rss|feed|rdf:RDF)[\\s>]", Pattern.CASE_INSENSITIVE);
    private static final Pattern XML_END = Pattern.compile("</(?:rss|feed|rdf:RDF)\\s*>", Pattern.CASE_INSENSITIVE);
    private static final Set<String> ITEMS = Set.of("item", "entry");

    private final byte[] body;
    private final Charset charset;
    private final String opening;

    private FeedFile(byte[] body, Charset charset) throws IOException {
        this.body = body;
        this.charset = charset;
        try (Reader text = open()) {
            opening = glimpse(text);
        }
    }

    /** Throws {@link Unreadable} for broken gzip data. */
    static FeedFile of(Document answer) {
        byte[] body = Gzip.unpacked(answer.body(), MAX_UNPACKED_MEBIBYTES);
        try (var xml = XmlStreamReader.builder().setByteArray(body).get()) {
            Charset charset = Encodings.declared(answer)
                    .or(() -> Encodings.named(xml.getEncoding()))
                    .orElse(StandardCharsets.UTF_8);
            return new FeedFile(body, charset);
        } catch (IOException unknownEncoding) {
            throw new Unreadable("it declares an encoding that is not known");
        }
    }

    Reader open() throws IOException {
        return Encodings.reader(body, charset);
    }

    /** Enough of the text to tell what it is. */
    String opening() {
        return opening;
    }

    boolean isXml() {
        return startsWithOneOf("<") && XML_ROOT.matcher(opening).find();
    }

    /** Whether it is XML that stops before its end. A table does not show that. */
    boolean isCutShort() {
        return isXml() && !XML_END.matcher(ending()).find();
    }

    Optional<Header> header(Set<String> known) {
        return startsWithOneOf("<{[") ? Optional.empty() : Header.find(opening, known);
    }

    /** Gives each whole item, with its own children only: a price within {@code g:shipping} is not the item's. */
    void forEachItem(Set<String> wanted, Consumer<Row> reader) {
        Set<String> keys = wanted.stream().map(Header::key).collect(Collectors.toSet());
        // Feeds are often written by templates, with bare ampersands that a strict parser refuses.
        try (var text = new Stretch(open(), MAX_ITEM_LENGTH, FeedFile::itemTooLong);
                var parser = new StreamParser(Parser.xmlParser().setMaxDepth(MAX_DEPTH)).parse(text, "")) {
            Row last = null;
            for (Iterator<Element> items =
                            parser.stream().filter(FeedFile::isItem).iterator();
                    items.hasNext(); ) {
                Element item = items.next();
                if (last != null) {
                    reader.accept(last);
                }
                last = new Row(last == null ? 1 : last.line() + 1, cells(item, keys), null);
                if (item.parents().stream().noneMatch(FeedFile::isItem)) {
                    dropAllBefore(item);
                    text.ended();
                }
                item.remove();
            }
            if (last != null && !isCutShort()) {
                reader.accept(last);
            }
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }

    private static boolean isItem(Element element) {
        return ITEMS.contains(name(element));
    }

    private static PastLimit itemTooLong() {
        return PastLimit.of("the feed", MAX_ITEM_LENGTH, "characters for one item");
    }

    private static void dropAllBefore(Element item) {
        Element child = item;
        for (Element parent : item.parents()) {
            if (child.siblingIndex() > 0) {
                List<Node> rest =
                        List.copyOf(parent.childNodes().subList(child.siblingIndex(), parent.childNodeSize()));
                parent.empty().appendChildren(rest);
            }
            child = parent;
        }
    }

    private String ending() {
        try (Reader text = open()) {
            String before = "";
            String last = "";
            for (String next = glimpse(text); !next.isEmpty(); next = glimpse(text)) {
                before = last;
                last = next;
            }
            return before + last;
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }

    private static String glimpse(Reader text) throws IOException {
        char[] letters = new char[GLIMPSE_LENGTH];
        return new String(letters, 0, IOUtils.read(text, letters));
    }

    private static Map<String, String> cells(Element item, Set<String> keys) {
        Map<String, String> cells = new HashMap<>();
        for (Element child : item.children()) {
            String value = child.hasText() ? child.text() : child.attr("href");
            // Atom's own id and title stand beside the product's, which have a prefix.
            boolean outranks = child.tagName().contains(":") || !cells.containsKey(name(child));
            if (keys.contains(name(child)) && !value.isBlank() && outranks) {
                cells.put(name(child), value);
            }
        }
        return cells;
    }

    private static String name(Element element) {
        return Header.key(element.tagName().substring(element.tagName().indexOf(':') + 1));
    }

    private boolean startsWithOneOf(String marks) {
        return opening.chars()
                .filter(letter -> !Character.isWhitespace(letter))
                .limit(1)
                .anyMatch(first -> marks.indexOf(first) >= 0);
    }
}
