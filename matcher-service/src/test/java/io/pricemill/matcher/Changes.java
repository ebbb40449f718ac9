package io.pricemill.matcher;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.OfferName;
import java.math.BigDecimal;
import java.util.List;

/** Changes to a shop that has one offer, with the id 1. */
public final class Changes {
    public static final String FIG = "Fig Eau de Parfum 50 ml";
    public static final String KETTLE = "Copper Kettle";
    public static final String BLANKET = "Wool Blanket";

    private Changes() {}

    public static OfferName name(String shop) {
        return new OfferName(shop, "1");
    }

    public static OfferChanges changed(Offer offer) {
        return new OfferChanges(List.of(new ListedOffer("1", null, offer)), List.of(), List.of(), List.of());
    }

    public static OfferChanges missing() {
        return new OfferChanges(List.of(), List.of("1"), List.of(), List.of("1"));
    }

    public static OfferChanges removed() {
        return new OfferChanges(List.of(), List.of(), List.of("1"), List.of());
    }

    public static Offer titled(String title, String gtin) {
        return offer(title, "Acme", gtin, null, "10");
    }

    public static Offer offer(String title, String brand, String gtin, String mpn, String price) {
        return new Offer(
                "1",
                title,
                brand,
                null,
                gtin,
                new BigDecimal(price),
                null,
                "USD",
                Availability.IN_STOCK,
                null,
                null,
                null,
                mpn);
    }
}
