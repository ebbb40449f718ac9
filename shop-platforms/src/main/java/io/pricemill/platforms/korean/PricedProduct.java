package io.pricemill.platforms.korean;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a product page says of the product as a whole.
 *
 * @param price what is paid before any option's surcharge
 * @param listPrice the price before a discount, likewise
 */
public record PricedProduct(
        String id,
        String name,
        BigDecimal price,
        @Nullable BigDecimal listPrice,
        @Nullable String image) {
    private static final int MAX_CHOICES = 2500;

    /** The choices as offers. The one that the headline price stands for comes first. */
    public Listing listing(ShopPage page, List<Choice> choices, String source) {
        if (choices.size() > MAX_CHOICES) {
            throw new Unreadable("the product has more than " + MAX_CHOICES + " options");
        }
        String brand = page.brand();
        String currency = page.currency();
        String address = page.ownAddress();
        ListingDraft draft = new ListingDraft(id);
        for (Choice choice : choices) {
            draft.read(
                    ShopText.id(choice.id()),
                    () -> offer(choice)
                            .map(offer -> offer.brand(brand)
                                    .currency(currency)
                                    .url(address, address)
                                    .image(address, image)
                                    .source(source)
                                    .build()));
        }
        Listing read = draft.build();
        List<Offer> mainFirst = read.offers().stream()
                .sorted(Comparator.comparing((Offer offer) -> offer.price().compareTo(price) != 0)
                        .thenComparing(offer -> offer.availability() != Availability.IN_STOCK))
                .toList();
        return new Listing(id, mainFirst, read.unreadOffers(), false);
    }

    private Optional<OfferDraft> offer(Choice choice) {
        BigDecimal surcharge = choice.surcharge().get();
        // An option that only repeats the product's name adds nothing to the title.
        String label = name.equals(choice.label()) ? null : choice.label();
        BigDecimal before = listPrice == null ? null : Amounts.orNull(() -> sum(listPrice, surcharge));
        return sum(price, surcharge)
                .map(paid -> new OfferDraft(choice.id(), name, label, paid)
                        .listPrice(before)
                        .availability(choice.inStock() ? Availability.IN_STOCK : Availability.OUT_OF_STOCK));
    }

    private static Optional<BigDecimal> sum(BigDecimal amount, BigDecimal surcharge) {
        return Amounts.plain(amount.add(surcharge).toPlainString());
    }
}
