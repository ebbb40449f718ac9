package io.pricemill.matcher.desk;

import io.pricemill.matcher.grouping.Member;
import io.pricemill.matcher.products.Members;
import io.pricemill.model.OperatorException;
import io.pricemill.model.PlainText;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.products.OfferName;
import java.util.List;
import java.util.function.Consumer;

/** Finds what the operator named, or says why it cannot. */
final class Lookup {
    private final Members members;
    private final Consumer<String> notes;

    /**
     * A product as it stands.
     *
     * @param named the offer that was named, or all of them if the product was
     */
    record Found(long product, List<Member> members, List<OfferName> named) {
        List<OfferName> offers() {
            return members.stream().map(Member::offer).toList();
        }
    }

    Lookup(Members members, Consumer<String> notes) {
        this.members = members;
        this.notes = notes;
    }

    Found find(Reference reference) {
        return reference instanceof Reference.ToOffer named
                ? offer(named.offer())
                : product(((Reference.ToProduct) reference).id());
    }

    Found offer(OfferName offer) {
        Long product = members.productsOf(List.of(offer)).get(offer);
        if (product == null) {
            throw new OperatorException("There is no offer %s in the catalogue. export offers lists each shop and id."
                    .formatted(PlainText.oneLine(offer.toString(), 2 * Offer.MAX_ID_LENGTH)));
        }
        return new Found(product, members.in(List.of(product)), List.of(offer));
    }

    private Found product(long id) {
        long product = members.follow(id);
        if (product != id) {
            notes.accept("Product %d is now product %d.".formatted(id, product));
        }
        List<Member> offers = members.in(List.of(product));
        if (offers.isEmpty()) {
            throw new OperatorException(
                    "There is no product %d in the catalogue. export products lists them; an offer is written SHOP:ID."
                            .formatted(product));
        }
        return new Found(product, offers, offers.stream().map(Member::offer).toList());
    }
}
