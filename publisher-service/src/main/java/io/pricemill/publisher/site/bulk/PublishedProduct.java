package io.pricemill.publisher.site.bulk;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.ProductJson;
import io.pricemill.publisher.site.content.WebLinks;
import io.pricemill.publisher.site.output.EntryWriter;
import io.pricemill.publisher.site.output.Field;
import java.util.List;

/**
 * Public format: a product in a shard.
 *
 * @param offers those of the product's that this entry holds
 */
record PublishedProduct(Product product, List<ShopOffer> offers) {

    static PublishedProduct of(Product product) {
        return new PublishedProduct(product, product.offers());
    }

    PublishedProduct withOffersBetween(int from, int to) {
        return new PublishedProduct(product, offers.subList(from, to));
    }

    void writeTo(EntryWriter json) {
        json.startObject();
        ProductJson.writeHeading(product, json);
        json.name(Field.FAMILY).text(product.family().orElse(null));
        json.name(Field.OFFERS).startArray();
        for (ShopOffer offer : offers) {
            writeOffer(offer, json);
        }
        json.endArray();
        json.endObject();
    }

    private void writeOffer(ShopOffer held, EntryWriter json) {
        json.startObject();
        ProductJson.writeListing(held, json);
        json.name(Field.IMAGE).text(WebLinks.safe(held.offer().image()).orElse(null));
        json.name(Field.SEEN_AT).time(held.seenAt());
        json.name(Field.SIZE).text(held.size() == null ? null : held.size().label());
        ProductJson.writeUnitPrice(held, product, json);
        json.flag(Field.UNCONFIRMED, held.unconfirmed());
        json.endObject();
    }
}
