package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.WebAddress;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/**
 * A parsed page, and what it says about its own identity.
 *
 * @param url the address that answered
 * @param addresses every address that the page goes by
 * @param headline its title and main heading
 */
record HtmlPage(Document html, String url, String listingId, List<URI> addresses, String headline) {
    private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*[\"']?([a-z0-9][\\w.:-]*)");

    static HtmlPage parse(String askedUrl, io.pricemill.model.pages.Document answer) {
        Document html;
        try {
            html = Jsoup.parse(new ByteArrayInputStream(answer.body()), charset(answer.contentType()), answer.url());
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
        Optional<URI> asked = WebAddress.parse(askedUrl);
        Optional<URI> canonical = WebAddress.resolve(
                answer.url(), html.select("link[rel=canonical]").attr("href"));
        List<URI> addresses = Stream.of(asked, WebAddress.parse(answer.url()), canonical)
                .flatMap(Optional::stream)
                .toList();
        String id = asked.map(
                        own -> canonical.filter(other -> isAlias(own, other)).orElse(own))
                .map(WebAddress::pathAndQuery)
                .orElse(askedUrl);
        String headline = ShopText.title(html.title() + " " + html.select("h1").text());
        return new HtmlPage(html, answer.url(), ShopText.id(id), addresses, Objects.requireNonNullElse(headline, ""));
    }

    /** Whether a link leads to this page, or to a variant on it. The host is ignored: a shop may have several. */
    boolean isAt(URI link) {
        return addresses.stream()
                .anyMatch(
                        own -> path(own).equals(path(link)) && parameters(link).containsAll(parameters(own)));
    }

    // Some shops give many products one canonical address, so it counts only where it keeps the page's name.
    private static boolean isAlias(URI own, URI canonical) {
        return name(own).equals(name(canonical)) && parameters(own).equals(parameters(canonical));
    }

    private static String name(URI address) {
        String path = path(address);
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String path(URI address) {
        return address.getPath().replaceFirst("/$", "");
    }

    private static List<String> parameters(URI address) {
        String query = address.getQuery();
        return query == null || query.isEmpty() ? List.of() : List.of(query.split("&", -1));
    }

    private static @Nullable String charset(@Nullable String contentType) {
        Matcher declared = CHARSET.matcher(Objects.requireNonNullElse(contentType, ""));
        return declared.find() && Charset.isSupported(declared.group(1)) ? declared.group(1) : null;
    }
}
