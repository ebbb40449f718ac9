package io.pricemill.matcher.desk;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.model.PlainText;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.products.OfferName;

/** An offer or a product, as the operator names it. */
public sealed interface Reference {

    /** {@code SHOP:ID}. */
    record ToOffer(OfferName offer) implements Reference {}

    /** A product's id, which may redirect. */
    record ToProduct(long id) implements Reference {}

    static Reference parse(String text) {
        if (text.matches("[0-9]{1,18}")) {
            return new ToProduct(Long.parseLong(text));
        }
        return new ToOffer(OfferName.parse(text)
                .orElseThrow(() -> new UsageException(
                        "\"%s\" names no offer or product. Write SHOP:ID for an offer, or a product's number; export offers lists both."
                                .formatted(PlainText.oneLine(text, Offer.MAX_ID_LENGTH)))));
    }
}
