package io.pricemill.publisher.site.search;

import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes the index of words from the products. */
final class NewWordIndex implements WordIndex {

    private static final int POSTINGS_IN_A_FILE = 3_000;
    private static final int MOST_TERM_FILES = 2_000;
    private static final int WORDS_IN_A_FILE = 1_000;
    private static final int MOST_SPELLING_FILES = 600;

    private final SiteFolder folder;
    private final Terms terms = new Terms();
    private final Map<String, String> brandNames = new HashMap<>();

    NewWordIndex(SiteFolder folder) {
        this.folder = folder;
    }

    /** A product is found by any shop's name for it. */
    @Override
    public void add(ShownProduct shown, int weight) {
        terms.start(shown.id(), weight);
        String lastBrand = null;
        for (ShopOffer held : shown.product().offers()) {
            terms.addText(held.offer().title());
            String brand = held.offer().brand();
            if (brand != null && !brand.equals(lastBrand)) {
                terms.addBrand(brand);
                lastBrand = brand;
            }
        }
        Optional.ofNullable(shown.sizeLabel()).ifPresent(terms::addText);
        shown.product().brand().ifPresent(brand -> brandNames.putIfAbsent(terms.brandKey(brand), brand));
    }

    @Override
    public Written write() throws IOException {
        SortedMap<String, Postings> postings = new TreeMap<>();
        for (Term term : terms.all()) {
            if (term.postings().size() > 0) {
                postings.put(term.text(), term.postings());
            }
        }
        var directory = new Directory(
                new Dictionary<>(postings, Postings::size, Postings::steps)
                        .write(folder, POSTINGS_IN_A_FILE, MOST_TERM_FILES),
                Spellings.of(terms.all()).write(folder, WORDS_IN_A_FILE, MOST_SPELLING_FILES));
        return new Written(
                folder.writeImmutableJson(SearchFiles.FOLDER, directory),
                folder.writeImmutableJson(SearchFiles.FOLDER, new TreeMap<>(brandNames).values()));
    }
}
