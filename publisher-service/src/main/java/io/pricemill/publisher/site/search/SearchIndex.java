package io.pricemill.publisher.site.search;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Best;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gathers terms, spellings, brands and price lists from products that come in id order. Only the last hold prices. */
public final class SearchIndex {
    private static final int POSTINGS_IN_A_FILE = 3_000;
    private static final int MOST_TERM_FILES = 2_000;
    private static final int WORDS_IN_A_FILE = 1_000;
    private static final int MOST_SPELLING_FILES = 600;
    private static final int FIRST_PRODUCTS = 48;

    private final SiteFolder folder;
    private final Edition edition;
    private final Map<String, Postings> postings = new HashMap<>();
    private final Spellings spellings = new Spellings();
    private final SortedMap<String, String> brandNames = new TreeMap<>();
    private final PriceList prices;
    private final Map<String, PriceList> shopPrices = new HashMap<>();
    private final Best<Weighed> first = new Best<>(
            FIRST_PRODUCTS, Comparator.comparingInt(Weighed::weight).reversed().thenComparingLong(Weighed::id));

    private record Weighed(long id, int weight) {}

    record Directory(List<Dictionary.Part> terms, List<Dictionary.Part> spellings) {}

    public SearchIndex(SiteFolder folder, Edition edition) {
        this.folder = folder;
        this.edition = edition;
        prices = new PriceList(folder, edition);
    }

    public void add(ShownProduct shown) throws IOException {
        long id = shown.id();
        Product product = shown.product();
        int weight = weight(product);
        first.offer(new Weighed(id, weight));

        Terms terms = termsOf(shown);
        terms.terms()
                .forEach(term ->
                        postings.computeIfAbsent(term, key -> new Postings()).add(id, weight));
        terms.words().forEach(spellings::add);
        product.brand().ifPresent(brand -> brandNames.putIfAbsent(Terms.brandKey(brand), brand));

        prices.add(id, weight, product.offers());
        Map<String, List<ShopOffer>> byShop = product.offers().stream().collect(Collectors.groupingBy(ShopOffer::shop));
        for (Map.Entry<String, List<ShopOffer>> shop : byShop.entrySet()) {
            shopPrices
                    .computeIfAbsent(shop.getKey(), key -> new PriceList(folder, edition))
                    .add(id, weight, shop.getValue());
        }
    }

    public SearchFiles finish() throws IOException {
        var terms = new Dictionary<>(new TreeMap<>(postings), Postings::size, Postings::steps);
        var directory = new Directory(
                terms.write(folder, POSTINGS_IN_A_FILE, MOST_TERM_FILES),
                spellings.dictionary().write(folder, WORDS_IN_A_FILE, MOST_SPELLING_FILES));
        SortedMap<String, List<String>> shopFiles = new TreeMap<>();
        for (Map.Entry<String, PriceList> shop : shopPrices.entrySet()) {
            shopFiles.put(shop.getKey(), shop.getValue().finish());
        }
        return new SearchFiles(
                first.items().stream().map(Weighed::id).toList(),
                folder.writeImmutableJson(SearchFiles.FOLDER, directory),
                folder.writeImmutableJson(SearchFiles.FOLDER, brandNames.values()),
                prices.finish(),
                shopFiles);
    }

    /** Products that more shops sell come first, and those that cannot be bought last. */
    private int weight(Product product) {
        boolean buyable = product.offers().stream().anyMatch(offer -> offer.canBeCheapest(edition.publishedAt()));
        return buyable ? (int) Math.min(product.shops(), Postings.HEAVIEST) : 0;
    }

    /** A product is found by any shop's name for it. */
    private static Terms termsOf(ShownProduct shown) {
        List<Offer> offers =
                shown.product().offers().stream().map(ShopOffer::offer).toList();
        var terms = new Terms();
        offers.stream().map(Offer::title).distinct().forEach(terms::addText);
        offers.stream().map(Offer::brand).filter(Objects::nonNull).distinct().forEach(terms::addBrand);
        Optional.ofNullable(shown.sizeLabel()).ifPresent(terms::addText);
        return terms;
    }
}
