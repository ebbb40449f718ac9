package io.pricemill.platforms.feeds;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.reading.Encodings;
import io.pricemill.platforms.reading.Gzip;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Header;
import io.pricemill.platforms.tables.Row;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** A feed's text: a table, or RSS or Atom. */
record FeedFile(String text) {
    private static final int MAX_UNPACKED_MEBIBYTES = 64;
    private static final int OPENING_BYTES = 64 << 10;
    private static final Pattern XML_ROOT = Pattern.compile("<(?:rss|feed|rdf:RDF)[\\s>]", Pattern.CASE_INSENSITIVE);
    private static final Pattern XML_END = Pattern.compile("</(?:rss|feed|rdf:RDF)\\s*>", Pattern.CASE_INSENSITIVE);
    private static final Set<String> ITEMS = Set.of("item", "entry");

    /** Throws {@link Unreadable} for broken gzip data. */
    static FeedFile of(Document answer) {
        return of(answer, Gzip.unpacked(answer.body(), MAX_UNPACKED_MEBIBYTES));
    }

    /** Enough of the file to tell what it is. */
    static FeedFile opening(Document answer) {
        byte[] body = Gzip.unpacked(answer.body(), MAX_UNPACKED_MEBIBYTES);
        return of(answer, Arrays.copyOf(body, Math.min(body.length, OPENING_BYTES)));
    }

    private static FeedFile of(Document answer, byte[] body) {
        try (var xml = XmlStreamReader.builder().setByteArray(body).get()) {
            Charset charset = Encodings.declared(answer)
                    .or(() -> Encodings.named(xml.getEncoding()))
                    .orElse(StandardCharsets.UTF_8);
            return new FeedFile(IOUtils.toString(Encodings.reader(body, charset)));
        } catch (IOException unknownEncoding) {
            throw new Unreadable("it declares an encoding that is not known");
        }
    }

    boolean isXml() {
        return startsWithOneOf("<") && XML_ROOT.matcher(text).find();
    }

    /** Whether it is XML that stops before its end. A table does not show that. */
    boolean isCutShort() {
        return isXml() && !XML_END.matcher(text).find();
    }

    Optional<Header> header(Set<String> known) {
        return startsWithOneOf("<{[") ? Optional.empty() : Header.find(text, known);
    }

    /** The whole items, with their own children only: a price within {@code g:shipping} is not the item's. */
    List<Row> items(Set<String> wanted) {
        Set<String> keys = wanted.stream().map(Header::key).collect(Collectors.toSet());
        List<Row> items = new ArrayList<>();
        // Feeds are often written by templates, with bare ampersands that a strict parser refuses.
        try (var parser = new StreamParser(Parser.xmlParser()).parse(text, "")) {
            parser.stream().filter(element -> ITEMS.contains(name(element))).forEach(item -> {
                items.add(new Row(items.size() + 1L, cells(item, keys), null));
                item.remove();
            });
        }
        return isCutShort() && !items.isEmpty() ? items.subList(0, items.size() - 1) : items;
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
        return text.chars()
                .filter(letter -> !Character.isWhitespace(letter))
                .limit(1)
                .anyMatch(first -> marks.indexOf(first) >= 0);
    }
}
