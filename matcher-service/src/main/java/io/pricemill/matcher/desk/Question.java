package io.pricemill.matcher.desk;

import io.pricemill.matcher.grouping.Worth;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;

/** One entry of the review queue: are these two the same product? */
public record Question(Side first, Side second, String evidence, Worth worth) {

    /** An offer, with the product that a merge would bring along. */
    public record Side(ShopOffer offer, Product product) {}
}
