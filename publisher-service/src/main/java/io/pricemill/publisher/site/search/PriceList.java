package io.pricemill.publisher.site.search;

import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** The lowest price of each product, at one shop or at all, by which results are filtered and sorted. */
final class PriceList {
    private static final int MOST_IN_A_FILE = 500_000;
    private static final long NOT_COMPARABLE = -1;
    private static final int DECIMALS = 2;
    private static final BigDecimal HIGHEST = BigDecimal.valueOf(Long.MAX_VALUE);

    private final SiteFolder folder;
    private final Edition edition;
    private final List<String> files = new ArrayList<>();
    private Postings products = new Postings();
    private LongStream.Builder prices = LongStream.builder();

    /** Prices are in hundredths of the site's currency. */
    @SuppressWarnings("ArrayRecordComponent") // Only ever written out.
    record Content(int[] products, long[] prices) {}

    PriceList(SiteFolder folder, Edition edition) {
        this.folder = folder;
        this.edition = edition;
    }

    /** If none of these offers can be bought, the product weighs nothing here, and has its lowest last price. */
    void add(long id, int weight, List<ShopOffer> offers) throws IOException {
        boolean buyable = anyBuyable(offers, edition);
        products.add(id, buyable ? weight : 0);
        prices.add(lowest(offers, buyable));
        if (products.size() == MOST_IN_A_FILE) {
            flush();
        }
    }

    List<String> finish() throws IOException {
        if (products.size() > 0) {
            flush();
        }
        return files;
    }

    static boolean anyBuyable(List<ShopOffer> offers, Edition edition) {
        for (ShopOffer offer : offers) {
            if (offer.canBeCheapest(edition.publishedAt())) {
                return true;
            }
        }
        return false;
    }

    private long lowest(List<ShopOffer> offers, boolean onlyBuyable) {
        BigDecimal lowest = null;
        for (ShopOffer offer : offers) {
            BigDecimal price = offer.priceIn(edition.exchange()).orElse(null);
            if (price != null && (!onlyBuyable || offer.canBeCheapest(edition.publishedAt()))) {
                lowest = lowest == null ? price : lowest.min(price);
            }
        }
        return lowest == null
                ? NOT_COMPARABLE
                : lowest.movePointRight(DECIMALS).min(HIGHEST).longValue();
    }

    private void flush() throws IOException {
        var content = new Content(products.steps(), prices.build().toArray());
        files.add(folder.writeImmutableJson(SearchFiles.FOLDER, content));
        products = new Postings();
        prices = LongStream.builder();
    }
}
