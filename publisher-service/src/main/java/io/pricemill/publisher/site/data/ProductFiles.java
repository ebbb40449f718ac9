package io.pricemill.publisher.site.data;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ProductJson;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.history.HistoryPlaces;
import io.pricemill.publisher.site.history.ProductHistory;
import io.pricemill.publisher.site.output.EntryWriter;
import io.pricemill.publisher.site.output.Field;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;

/** Public format: {@code data/v2/products}, with all that the product page shows. */
public final class ProductFiles {

    private static final String FOLDER = PageData.FOLDER + "/products";
    private static final int MOST_FILES = 4_500;

    /** A page that lists more is of no use, and a family's files would grow with the square of its size. */
    private static final int MOST_OTHER_SIZES = 24;

    private final IdRangeFiles files;
    private final Edition edition;
    private final SitePlan plan;
    private final HistoryPlaces places;

    public ProductFiles(SiteFolder site, Edition edition, SitePlan plan, HistoryPlaces places) {
        this.edition = edition;
        this.plan = plan;
        this.places = places;
        files = new IdRangeFiles(site.below(FOLDER), plan.spanFor(MOST_FILES));
    }

    /** Relative to the site's root. */
    public static String pathOf(long fileNumber) {
        return FOLDER + "/" + IdRangeFiles.nameOf(fileNumber);
    }

    public void add(ShownProduct shown, ProductHistory.Rendered history) throws IOException {
        long id = shown.id();
        EntryWriter json = files.startEntry(id);
        json.startObject();
        ProductJson.writeHeading(shown.product(), json);
        json.name(Field.IMAGE).text(shown.image().orElse(null));
        json.name(Field.PAGE).text(plan.pageOf(id).orElse(null));
        json.name(Field.OTHER_SIZES).startArray();
        plan.otherSizes(id, MOST_OTHER_SIZES).forEach(other -> json.text(other.toString()));
        json.endArray();
        json.name(Field.OFFERS).startArray();
        for (ShopOffer offer : shown.product().offers()) {
            writeOffer(offer, shown.product(), json);
        }
        json.endArray();
        int offset = json.name(Field.HISTORY).verbatim(history.json());
        json.endObject();
        places.placed(id, history, id / span(), offset);
    }

    private void writeOffer(ShopOffer held, Product product, EntryWriter json) {
        json.startObject();
        ProductJson.writeListing(held, json);
        json.name(Field.SEEN_AT).time(edition.earlierSighting(held).orElse(null));
        ProductJson.writeUnitPrice(held, product, json);
        json.flag(Field.UNCONFIRMED, held.unconfirmed());
        json.endObject();
    }

    public void finish() throws IOException {
        files.flush();
    }

    long span() {
        return files.span();
    }
}
