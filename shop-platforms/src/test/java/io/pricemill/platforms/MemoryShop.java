package io.pricemill.platforms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A crawl of a shop that exists only in memory. Addresses that it does not serve answer 404. */
public final class MemoryShop implements Crawl {
    public static final String ORIGIN = "https://shop.example";

    public final List<String> requests = new ArrayList<>();
    public final List<Page> pages = new ArrayList<>();
    public final List<String> visited = new ArrayList<>();
    public final List<URI> sitemaps = new ArrayList<>();

    private int cap = Integer.MAX_VALUE;
    private final URI shopUrl;
    private final Map<URI, Reply> replies = new HashMap<>();
    private final Map<URI, Reply> peeked = new HashMap<>();
    private Function<URI, Reply> otherwise = url -> new Reply.Failed(Reply.Failure.NOT_FOUND, url + " answered 404");

    public MemoryShop() {
        this("");
    }

    public MemoryShop(String path) {
        shopUrl = URI.create(ORIGIN + path);
    }

    public MemoryShop serve(String address, String body) {
        return serve(address, body.getBytes(UTF_8), Map.of());
    }

    public MemoryShop serve(String address, byte[] body) {
        return serve(address, body, Map.of());
    }

    public MemoryShop serve(String address, byte[] body, Map<String, String> headers) {
        replies.put(url(address), new Reply.Answered(new Document(url(address).toString(), null, body), headers));
        return this;
    }

    public MemoryShop fail(String address, Reply.Failure failure, int status) {
        replies.put(url(address), new Reply.Failed(failure, address + " answered " + status));
        return this;
    }

    public MemoryShop otherwise(Function<URI, byte[]> body) {
        otherwise = url -> new Reply.Answered(new Document(url.toString(), "text/html", body.apply(url)), Map.of());
        return this;
    }

    /** Cuts the run off at the request after so many, as the collector's cap does. */
    public MemoryShop capAt(int most) {
        cap = most;
        return this;
    }

    /** Lists the shop and reads every page. */
    public Reading crawl(Platform platform) {
        platform.list(this);
        return read(platform);
    }

    public Reading read(Platform platform) {
        List<Reading> readings = pages.stream().map(platform::read).toList();
        return new Reading(
                readings.stream()
                        .flatMap(reading -> reading.listings().stream())
                        .toList(),
                readings.stream()
                        .flatMap(reading -> reading.malformed().stream())
                        .toList());
    }

    /** Each offer on one line: id, title, price, former price, currency and stock. */
    public static List<String> summaries(Reading reading) {
        return offers(reading).stream()
                .map(offer -> Stream.of(
                                offer.id(),
                                offer.title(),
                                offer.price(),
                                offer.listPrice(),
                                offer.currency(),
                                offer.availability())
                        .map(value -> value == null ? "-" : value.toString())
                        .collect(Collectors.joining(" | ")))
                .toList();
    }

    public static List<Offer> offers(Reading reading) {
        return reading.listings().stream()
                .flatMap(listing -> listing.offers().stream())
                .toList();
    }

    @Override
    public URI shopUrl() {
        return shopUrl;
    }

    @Override
    public List<URI> declaredSitemaps() {
        return sitemaps;
    }

    @Override
    public Reply fetch(URI url) {
        Reply kept = peeked.remove(url);
        if (kept != null) {
            return kept;
        }
        if (requests.size() == cap) {
            throw new CutOff("the cap came before the end");
        }
        requests.add(url.toString().replace(ORIGIN, ""));
        return replies.containsKey(url) ? replies.get(url) : otherwise.apply(url);
    }

    @Override
    public Reply peek(URI url) {
        Reply reply = fetch(url);
        peeked.put(url, reply);
        return reply;
    }

    @Override
    public void emit(Page page) {
        pages.add(page);
    }

    @Override
    public void visit(String platform, Collection<URI> productPages) {
        for (URI url : productPages) {
            visited.add(url.toString().replace(ORIGIN, ""));
            if (fetch(url) instanceof Reply.Answered answer) {
                pages.add(Page.product(platform, url.toString(), answer.document()));
            }
        }
    }

    private static URI url(String address) {
        return URI.create(address.startsWith("/") ? ORIGIN + address : address);
    }
}
