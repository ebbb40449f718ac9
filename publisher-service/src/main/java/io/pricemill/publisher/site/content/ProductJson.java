package io.pricemill.publisher.site.content;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.offers.UnitPrice;
import io.pricemill.publisher.site.output.EntryWriter;
import io.pricemill.publisher.site.output.Field;
import java.util.Optional;

/** Public format: the runs of fields that cards, product files and shards have in common. */
public final class ProductJson {

    private ProductJson() {}

    public static void writeHeading(Product product, EntryWriter json) {
        json.name(Field.ID).text(product.id());
        json.name(Field.TITLE).text(product.title());
        json.name(Field.BRAND).text(product.brand().orElse(null));
        json.name(Field.SIZE).text(product.size().map(Size::label).orElse(null));
    }

    public static void writeListing(ShopOffer held, EntryWriter json) {
        Offer offer = held.offer();
        json.name(Field.SHOP).text(held.shop());
        json.name(Field.ID).text(offer.id());
        json.name(Field.TITLE).text(offer.title());
        json.name(Field.PRICE).amount(offer.price());
        json.name(Field.LIST_PRICE).amount(offer.listPrice());
        json.name(Field.CURRENCY).text(offer.currency());
        json.name(Field.AVAILABILITY).code(offer.availability());
        json.name(Field.URL).text(WebLinks.safe(offer.url()).orElse(null));
    }

    public static void writeUnitPrice(ShopOffer held, Product product, EntryWriter json) {
        Optional<UnitPrice> unitPrice = product.unitPriceOf(held);
        json.name(Field.UNIT_PRICE).amount(unitPrice.map(UnitPrice::amount).orElse(null));
        json.name(Field.UNIT).text(unitPrice.map(UnitPrice::per).orElse(null));
    }
}
