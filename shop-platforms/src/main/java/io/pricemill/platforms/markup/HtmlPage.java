package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;

/**
 * A parsed page, and what it says about its own identity.
 *
 * @param url the address that answered
 * @param addresses every address that the page goes by
 * @param headline its title and main heading
 */
record HtmlPage(Document html, String url, String listingId, List<URI> addresses, String headline, Tags tags) {
    private static final Pattern LAST_SLASH = Pattern.compile("/$");

    static HtmlPage parse(String askedUrl, io.pricemill.model.pages.Document answer) {
        Document html = Html.parse(answer);
        Tags tags = Tags.in(html);
        Optional<URI> asked = WebAddress.parse(askedUrl);
        Optional<URI> canonical = WebAddress.resolve(answer.url(), tags.canonical());
        List<URI> addresses = Stream.of(asked, WebAddress.parse(answer.url()), canonical)
                .flatMap(Optional::stream)
                .toList();
        String id = asked.map(
                        own -> canonical.filter(other -> isAlias(own, other)).orElse(own))
                .map(WebAddress::pathAndQuery)
                .orElse(askedUrl);
        String headline = ShopText.title(tags.title() + " " + tags.headings());
        return new HtmlPage(
                html, answer.url(), ShopText.id(id), addresses, Objects.requireNonNullElse(headline, ""), tags);
    }

    boolean isAt(String link) {
        return WebAddress.resolve(url, link).filter(this::isAt).isPresent();
    }

    boolean isHome() {
        return addresses.stream()
                .allMatch(own -> path(own).isEmpty() && parameters(own).isEmpty());
    }

    /** Whether the page's path ends in a product's short name. */
    boolean hasSlug(String slug) {
        return addresses.stream()
                .anyMatch(own -> path(own).endsWith("/" + slug) || path(own).endsWith("/" + slug + "/p"));
    }

    /** Whether a link picks the variant that the page's own address picks. */
    boolean selects(String link) {
        List<String> asked = WebAddress.parse(url).map(HtmlPage::parameters).orElse(List.of());
        return WebAddress.resolve(url, link)
                .map(HtmlPage::parameters)
                .filter(picked -> !picked.isEmpty() && asked.containsAll(picked))
                .isPresent();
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
        return LAST_SLASH.matcher(address.getPath()).replaceFirst("");
    }

    private static List<String> parameters(URI address) {
        String query = address.getQuery();
        return query == null || query.isEmpty() ? List.of() : List.of(query.split("&", -1));
    }
}
