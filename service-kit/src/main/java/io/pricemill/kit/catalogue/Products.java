package io.pricemill.kit.catalogue;

import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers offers that are sorted by product into products, holding one product at a time. */
public final class Products implements Iterator<Product> {
    private final Iterator<ShopOffer> offers;
    private @Nullable ShopOffer pending;

    public Products(Stream<ShopOffer> offersByProduct) {
        offers = offersByProduct.iterator();
        pending = offers.hasNext() ? offers.next() : null;
    }

    @Override
    public boolean hasNext() {
        return pending != null;
    }

    @Override
    public Product next() {
        if (pending == null) {
            throw new NoSuchElementException();
        }
        String id = pending.product();
        List<ShopOffer> members = new ArrayList<>();
        while (pending != null && pending.product().equals(id)) {
            members.add(pending);
            pending = offers.hasNext() ? offers.next() : null;
        }
        return new Product(id, members);
    }
}
