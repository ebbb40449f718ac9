package io.pricemill.validator.gate;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.validator.release.ReadPage;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a shop shows, with one offer to a listing and a page. */
public record Shelf(List<Offer> offers) {

    /** Prices from 10.00 to 209.00, in dollars. */
    public static Shelf of(int size) {
        return priced("USD", IntStream.range(0, size).mapToObj(item -> BigDecimal.valueOf(10 + item * 37L % 200)));
    }

    static Shelf priced(String currency, Stream<BigDecimal> prices) {
        List<BigDecimal> all = prices.toList();
        return new Shelf(IntStream.range(0, all.size())
                .mapToObj(item -> offer(item + "", "/" + item, all.get(item), null, currency))
                .toList());
    }

    public Shelf first(int count) {
        return between(0, count);
    }

    Shelf between(int from, int to) {
        return new Shelf(offers.subList(from, to));
    }

    Shelf and(Shelf other) {
        return new Shelf(Stream.concat(offers.stream(), other.offers.stream()).toList());
    }

    Shelf withFirst(int count, UnaryOperator<Shelf> change) {
        return change.apply(first(count)).and(between(count, offers.size()));
    }

    /** Scales prices and list prices. */
    public Shelf times(String factor) {
        return repriced(amount -> amount.multiply(new BigDecimal(factor)));
    }

    Shelf repriced(UnaryOperator<BigDecimal> change) {
        return each(offer -> at(
                offer,
                change.apply(offer.price()),
                offer.listPrice() == null ? null : change.apply(offer.listPrice())));
    }

    /** Shows today's prices as list prices. */
    public Shelf onSale(int percentOff) {
        BigDecimal left = BigDecimal.valueOf(100 - percentOff, 2);
        return each(offer -> at(offer, offer.price().multiply(left), offer.price()));
    }

    Shelf withListPrices(String timesThePrice) {
        return each(offer -> at(offer, offer.price(), offer.price().multiply(new BigDecimal(timesThePrice))));
    }

    Shelf withoutListPrices() {
        return each(offer -> at(offer, offer.price(), null));
    }

    public Shelf in(String currency) {
        return each(offer -> offer.withCurrency(currency));
    }

    /** Other ids on the same pages. */
    public Shelf renumbered() {
        return each(offer -> offer.withId("new-" + offer.id()));
    }

    public List<ReadPage> pages() {
        return offers.stream()
                .map(offer -> new ReadPage(
                        Page.Kind.PRODUCT,
                        offer.url(),
                        PageState.FETCHED,
                        new Reading(List.of(Listing.of(offer.url(), List.of(offer))), List.of()),
                        null))
                .toList();
    }

    /** The pages of a run that fetched only those from one position up to another. */
    List<ReadPage> reading(int from, int to, PageState others) {
        Stream<ReadPage> unread = first(from).and(between(to, offers.size())).offers.stream()
                .map(offer -> new ReadPage(Page.Kind.PRODUCT, offer.url(), others, Reading.NOTHING, null));
        return Stream.concat(between(from, to).pages().stream(), unread).toList();
    }

    private Shelf each(UnaryOperator<Offer> change) {
        return new Shelf(offers.stream().map(change).toList());
    }

    private static Offer at(Offer offer, BigDecimal price, BigDecimal listPrice) {
        return offer(offer.id(), offer.url(), price, listPrice, offer.currency());
    }

    private static Offer offer(String id, String url, BigDecimal price, BigDecimal listPrice, String currency) {
        int digits = currency == null ? 2 : Currency.getInstance(currency).getDefaultFractionDigits();
        BigDecimal rounded = price.setScale(digits, RoundingMode.HALF_UP);
        BigDecimal list = listPrice == null ? null : listPrice.setScale(digits, RoundingMode.HALF_UP);
        return new Offer(id, url, null, null, null, rounded, list, currency, Availability.IN_STOCK, url, null);
    }
}
