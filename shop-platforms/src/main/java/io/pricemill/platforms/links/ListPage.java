package io.pricemill.platforms.links;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.markup.Html;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jsoup.nodes.Element;

/**
 * A parsed home or category page.
 *
 * @param address the address that answered
 * @param links those that stay on the site and change nothing there
 */
public record ListPage(URI address, org.jsoup.nodes.Document html, List<Link> links) {

    /** Links are spelt with the origin of {@code site}, so that one page has one address with or without www. */
    public static ListPage of(URI site, Document answer) {
        org.jsoup.nodes.Document html = Html.parse(answer);
        List<Link> links = new ArrayList<>();
        for (Element element : html.select("a[href], area[href], link[rel=next][href]")) {
            String target = element.attr("href").split("#", 2)[0];
            WebAddress.resolve(html.baseUri(), target)
                    .flatMap(address -> onSite(site, address))
                    .filter(address -> !OffLimits.covers(address))
                    .ifPresent(address -> links.add(new Link(address, element)));
        }
        URI address = WebAddress.parse(answer.url())
                .flatMap(answered -> onSite(site, answered))
                .orElse(site);
        return new ListPage(address, html, links);
    }

    private static Optional<URI> onSite(URI site, URI address) {
        if (!host(site).equals(host(address))) {
            return Optional.empty();
        }
        String withoutSession = WebAddress.pathAndQuery(address).replaceFirst("(?i);jsessionid=[^?]*", "");
        return Optional.of(URI.create(WebAddress.origin(site) + withoutSession));
    }

    private static String host(URI address) {
        return address.getRawAuthority().toLowerCase(Locale.ROOT).replaceAll("^www\\.|:(80|443)$", "");
    }
}
