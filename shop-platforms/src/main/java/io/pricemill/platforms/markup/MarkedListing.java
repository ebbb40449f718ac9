package io.pricemill.platforms.markup;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.WebAddress;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a page's variants into a listing, giving each an id and a title that tell it from the others. */
final class MarkedListing {
    private final HtmlPage page;
    private final List<Variant> variants;
    private final Source source;
    private final @Nullable String currency;

    MarkedListing(HtmlPage page, List<Variant> variants, Source source, @Nullable String currency) {
        this.source = source;
        this.currency = currency;
        this.page = page;
        this.variants = withoutRepeats(variants);
    }

    Listing read() {
        List<Map<Variant, String>> idChoices = idChoices();
        Map<Variant, String> distinctTitles = distinct(variant -> Optional.of(title(variant)));
        Map<Variant, String> distinctSkus = distinct(variant -> variant.item().sku());
        // One that several variants state is their parent's, repeated by a template.
        Map<Variant, String> distinctMpns = distinct(variant -> variant.item().mpn());
        ListingDraft listing = new ListingDraft(page.listingId());
        Set<String> taken = new HashSet<>();
        for (Variant variant : variants) {
            String id = idChoices.stream()
                    .flatMap(choice -> Stream.ofNullable(choice.get(variant)))
                    .filter(choice -> !taken.contains(choice))
                    .findFirst()
                    .orElseGet(() -> ShopText.id(onPage(String.valueOf(taken.size() + 1))));
            taken.add(id);
            String title =
                    distinctTitles.getOrDefault(variant, ShopText.title(title(variant), distinctSkus.get(variant)));
            MarkedPrice price = price(variant);
            listing.read(
                    id,
                    () -> price.current()
                            .map(amount -> draft(id, title, variant, price, amount))
                            .map(draft -> draft.mpn(distinctMpns.get(variant)).build()));
        }
        return listing.build();
    }

    /** The ways to name an offer, most stable first. Its position on the page is the last resort. */
    private List<Map<Variant, String>> idChoices() {
        List<Function<Variant, Optional<String>>> keys = List.of(
                variant -> variant.item().sku(),
                variant -> variant.item().productId(),
                variant -> isAlone() ? Optional.of(page.listingId()) : address(variant),
                variant -> variant.item().gtin().map(this::onPage),
                variant -> Optional.of(onPage(title(variant))),
                variant -> price(variant).currency().map(this::onPage));
        return keys.stream()
                .map(key -> distinct(variant -> key.apply(variant).map(ShopText::id)))
                .toList();
    }

    /** Each variant's key, where no other variant has the same. */
    private Map<Variant, String> distinct(Function<Variant, Optional<String>> key) {
        Map<Variant, String> distinct = new HashMap<>();
        variants.stream().collect(Collectors.groupingBy(key)).forEach((value, holders) -> {
            if (value.isPresent() && holders.size() == 1) {
                distinct.put(holders.get(0), value.get());
            }
        });
        return distinct;
    }

    private Optional<String> address(Variant variant) {
        return variant.item()
                .url()
                .flatMap(url -> WebAddress.resolve(page.url(), url))
                .map(url -> WebAddress.pathAndQuery(url)
                        + (url.getRawFragment() == null ? "" : "#" + url.getRawFragment()));
    }

    private String onPage(String detail) {
        return page.listingId() + "#" + detail;
    }

    private String title(Variant variant) {
        return variant.title(isAlone());
    }

    private boolean isAlone() {
        return variants.size() == 1;
    }

    private OfferDraft draft(String id, String title, Variant variant, MarkedPrice price, BigDecimal amount) {
        Facts all = variant.item().then(variant.product());
        String url = all.url()
                .filter(link -> WebAddress.resolve(page.url(), link).isPresent())
                .orElse(page.url());
        return new OfferDraft(id, title, null, amount)
                .brand(all.brand().orElse(null))
                .sku(variant.item().sku().orElse(null))
                .gtin(variant.item().gtin().orElse(null))
                .listPrice(price.former())
                .currency(price.currency().orElse(null))
                .availability(variant.offer().availability())
                .url(page.url(), url)
                .image(page.url(), all.image().orElse(null))
                .source(source.label());
    }

    private MarkedPrice price(Variant variant) {
        return new MarkedPrice(variant.offer(), currency);
    }

    /** Drops an offer that an earlier one states again under the same SKU, name and price. Markup in the page itself repeats with each place that shows the price, SKU or not. */
    private List<Variant> withoutRepeats(List<Variant> variants) {
        Set<List<Object>> seen = new HashSet<>();
        return variants.stream()
                .distinct()
                .filter(variant ->
                        (variant.item().sku().isEmpty() && source == Source.JSON_LD) || seen.add(statement(variant)))
                .toList();
    }

    private List<Object> statement(Variant variant) {
        Facts item = variant.item();
        MarkedPrice price = price(variant);
        return List.of(item.sku(), item.url(), variant.title(false), price.comparable(), price.currency());
    }
}
