package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import io.pricemill.platforms.reading.Words;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a page's own product from those that it only suggests. */
final class OwnProduct {

    private OwnProduct() {}

    /** The page's own product; several where the page marks up each variant as a product. */
    static List<MarkedProduct> among(List<MarkedProduct> products, HtmlPage page) {
        List<MarkedProduct> here = new ArrayList<>();
        List<MarkedProduct> unplaced = new ArrayList<>();
        List<MarkedProduct> elsewhere = new ArrayList<>();
        for (MarkedProduct product : products) {
            List<URI> links = product.links()
                    .flatMap(link -> WebAddress.resolve(page.url(), link).stream())
                    .toList();
            if (links.isEmpty()) {
                unplaced.add(product);
            } else if (links.stream().anyMatch(page::isAt)) {
                here.add(product);
            } else {
                elsewhere.add(product);
            }
        }
        if (!here.isEmpty()) {
            return joinRepeats(withNamesakes(here, unplaced));
        }
        List<MarkedProduct> headlined = headlined(products, page);
        if (!headlined.isEmpty()) {
            return joinRepeats(headlined);
        }
        if (names(unplaced).size() > 1) {
            throw new Unreadable("the page marks up several products, and nothing shows which is its own");
        }
        boolean nothingContradicts =
                page.headline().isEmpty() && names(elsewhere).size() == 1;
        return joinRepeats(unplaced.isEmpty() && nothingContradicts ? elsewhere : unplaced);
    }

    private static List<MarkedProduct> withNamesakes(List<MarkedProduct> here, List<MarkedProduct> unplaced) {
        List<String> names = names(here);
        Stream<MarkedProduct> namesakes =
                unplaced.stream().filter(product -> names.isEmpty() || names.containsAll(names(List.of(product))));
        return Stream.concat(here.stream(), namesakes).toList();
    }

    /** The products with the longest name that the headline holds: "Fig Candle", not the "Fig" suggested beside it. */
    private static List<MarkedProduct> headlined(List<MarkedProduct> products, HtmlPage page) {
        Optional<String> longest = names(products).stream()
                .filter(name -> Words.contain(page.headline(), name)
                        || (products.size() == 1 && Words.containAll(page.headline(), name)))
                .reduce((one, other) -> other.length() > one.length() ? other : one);
        return products.stream()
                .filter(product -> longest.isPresent() && name(product).equals(longest))
                .toList();
    }

    // A theme and a plug-in often each describe the same product.
    private static List<MarkedProduct> joinRepeats(List<MarkedProduct> products) {
        List<MarkedProduct> distinct = new ArrayList<>();
        List<Identity> identities = new ArrayList<>();
        for (MarkedProduct product : products) {
            Identity identity = Identity.of(product);
            Optional<Integer> earlier =
                    identities.stream().filter(identity::agreesWith).findFirst().map(identities::indexOf);
            if (earlier.isPresent()) {
                MarkedProduct joined = distinct.get(earlier.get()).joinedWith(product);
                distinct.set(earlier.get(), joined);
                identities.set(earlier.get(), Identity.of(joined));
            } else {
                distinct.add(product);
                identities.add(identity);
            }
        }
        return distinct;
    }

    private static List<String> names(List<MarkedProduct> products) {
        return products.stream()
                .flatMap(product -> name(product).stream())
                .distinct()
                .toList();
    }

    private static Optional<String> name(MarkedProduct product) {
        return product.facts().name().map(Words::folded);
    }

    /** The facts that two descriptions of one product may leave out, but cannot differ in. */
    private record Identity(List<Optional<String>> facts) {

        static Identity of(MarkedProduct product) {
            Facts facts = product.facts().then(new Facts(product.offerCount() == 1 ? product.offers() : List.of()));
            Optional<String> options =
                    Optional.of(String.join("/", facts.options())).filter(joined -> !joined.isEmpty());
            Optional<String> query = facts.url().filter(url -> url.contains("?"));
            return new Identity(List.of(name(product), facts.sku(), facts.productId(), facts.gtin(), options, query));
        }

        boolean agreesWith(Identity other) {
            for (int i = 0; i < facts.size(); i++) {
                Optional<String> mine = facts.get(i);
                Optional<String> theirs = other.facts.get(i);
                if (mine.isPresent() && theirs.isPresent() && !mine.equals(theirs)) {
                    return false;
                }
            }
            return true;
        }
    }
}
