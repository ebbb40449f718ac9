package io.pricemill.platforms.recipes;

import io.pricemill.model.recipes.Locator;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the addresses that a recipe follows. */
final class Links {
    private static final Pattern LEADS_NOWHERE = Pattern.compile("(?i)#.*|javascript:\\s*(void\\s*\\(?0\\)?)?;?");

    private Links() {}

    static Optional<URI> first(Part part, Locator at) {
        return written(part, at).flatMap(link -> resolve(part, link).stream()).findFirst();
    }

    /** Empty on the last page. Throws {@link Unreadable} if there is a link that cannot be followed. */
    static Optional<URI> next(Part page, Locator at) {
        return written(page, at)
                .findFirst()
                .map(link -> resolve(page, link)
                        .orElseThrow(() -> new Unreadable("the next link " + ShopText.quote(link)
                                + " is not a web address; put {page} in the recipe's list")));
    }

    /** A list's address, which may be relative to the shop's folder. */
    static URI inShop(URI shopUrl, String address) {
        URI base = address.startsWith("?") ? shopUrl : ShopAddress.of(shopUrl).inShop("/");
        return resolve(base.toString(), address)
                .orElseThrow(() -> new Unreadable(ShopText.quote(address) + " is not a web address"));
    }

    private static Stream<String> written(Part part, Locator at) {
        return part.values(Rule.orAttribute(at, "href")).stream()
                .map(value -> value.text().strip())
                .filter(link -> !link.isEmpty() && !link.equals("false"))
                .filter(link -> !LEADS_NOWHERE.matcher(link).matches());
    }

    private static Optional<URI> resolve(Part part, String link) {
        return resolve(part.base(), link);
    }

    private static Optional<URI> resolve(String base, String link) {
        int fragment = link.indexOf('#');
        return WebAddress.resolve(base, fragment < 0 ? link : link.substring(0, fragment))
                .map(address -> URI.create(address.toASCIIString()));
    }
}
