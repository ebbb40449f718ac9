package io.pricemill.publisher.site.data;

import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ProductJson;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import io.pricemill.publisher.site.output.EntryWriter;
import io.pricemill.publisher.site.output.Field;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;

/** Public format: {@code data/v2/cards}, with what a list shows of each product. */
public final class CardFiles {

    private static final int MOST_FILES = 9_000;

    private final IdRangeFiles files;
    private final Edition edition;

    public CardFiles(SiteFolder site, Edition edition, SitePlan plan) {
        this.edition = edition;
        files = new IdRangeFiles(site.below(PageData.FOLDER + "/cards"), plan.spanFor(MOST_FILES));
    }

    public void add(ShownProduct shown) throws IOException {
        EntryWriter json = files.startEntry(shown.id());
        json.startObject();
        ProductJson.writeHeading(shown.product(), json);
        json.name(Field.IMAGE).text(shown.image().orElse(null));
        json.name(Field.OFFERS).startArray();
        for (ShopOffer offer : shown.product().offers()) {
            writeOffer(offer, json);
        }
        json.endArray();
        json.endObject();
    }

    private void writeOffer(ShopOffer held, EntryWriter json) {
        json.startObject();
        json.name(Field.SHOP).text(held.shop());
        json.name(Field.PRICE).amount(held.offer().price());
        json.name(Field.CURRENCY).text(held.offer().currency());
        json.name(Field.AVAILABILITY).code(held.offer().availability());
        json.name(Field.SEEN_AT).time(edition.earlierSighting(held).orElse(null));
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
