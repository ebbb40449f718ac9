package io.pricemill.platforms.markup;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.markup.visible.Field;
import io.pricemill.platforms.markup.visible.ShownPrice;
import io.pricemill.platforms.markup.visible.VisiblePage;
import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.reading.OfferDraft;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds one source's offers against the rest of the page: orders them, fills their gaps and corrects stale markup. */
final class CrossCheck {
    private static final double MAX_STALE_RATIO = 2;

    private final HtmlPage page;
    private final Sources sources;
    private final VisiblePage visible;
    private final Facts details;
    private final Facts statedOffers;
    private final boolean describesGroup;

    CrossCheck(HtmlPage page, Sources sources, List<MarkedProduct> described) {
        this.page = page;
        this.sources = sources;
        visible = sources.visible();
        details = new Facts(described.stream()
                .flatMap(product -> product.facts().sources().stream())
                .toList());
        statedOffers = new Facts(
                described.stream().flatMap(product -> product.offers().stream()).toList());
        describesGroup =
                described.stream().anyMatch(product -> !product.variants().isEmpty());
    }

    Listing apply(Listing listing, Source source) {
        List<Offer> ordered = listing.offers().stream()
                .sorted(Comparator.comparing((Offer offer) -> !isSelected(offer))
                        .thenComparing(offer -> !isShown(offer)))
                .toList();
        boolean alone = ordered.size() == 1 && listing.unreadOffers().isEmpty();
        // Markup that calls any variant sold out is evidently kept up to date.
        boolean tellsStockApart =
                !alone && ordered.stream().anyMatch(offer -> offer.availability() == Availability.OUT_OF_STOCK);
        List<Offer> offers = new ArrayList<>();
        for (Offer offer : ordered) {
            Optional<ShownPrice> correction =
                    alone ? visible.price().filter(shown -> corrects(shown, offer, source)) : Optional.empty();
            OfferDraft draft = draft(offer, correction.orElse(null), alone);
            if (offers.isEmpty() && !tellsStockApart) {
                draft.availability(availability(offer, alone));
            }
            offers.add(draft.build());
        }
        return new Listing(listing.id(), offers, listing.unreadOffers(), false);
    }

    private boolean isSelected(Offer offer) {
        return page.selects(Objects.requireNonNullElse(offer.url(), page.url()));
    }

    private boolean isShown(Offer offer) {
        return visible.price()
                .filter(shown -> shown.amount().compareTo(offer.price()) == 0)
                .isPresent();
    }

    /** Whether the shopper plainly sees another price than the one stated for machines. */
    private boolean corrects(ShownPrice shown, Offer offer, Source source) {
        BigDecimal stated = offer.price();
        double ratio = shown.amount().doubleValue() / stated.doubleValue();
        boolean crossedOut = shown.former() != null && shown.former().compareTo(stated) == 0;
        boolean otherCurrency = offer.currency() != null
                && PriceText.currency(shown.written(), offer.currency())
                        .filter(code -> !code.equals(offer.currency()))
                        .isPresent();
        boolean statedWithTax = shown.beforeTax() && ratio < 1 && ratio > 1 / MAX_STALE_RATIO;
        if (otherCurrency || isShown(offer) || (statedWithTax && !crossedOut)) {
            return false;
        }

        boolean inCents = shown.amount().movePointRight(2).compareTo(stated) == 0;
        boolean groupedByDot = stated.movePointRight(3).compareTo(shown.amount()) == 0;
        if (crossedOut
                || (!visible.shows(stated)
                        && (source == Source.GENERAL_STATE || groupedByDot || (inCents && shown.prominent())))) {
            return true;
        }

        return shown.prominent() && !visible.shows(stated) && ratio < MAX_STALE_RATIO && ratio > 1 / MAX_STALE_RATIO;
    }

    private OfferDraft draft(Offer offer, @Nullable ShownPrice correction, boolean alone) {
        BigDecimal price = correction == null ? offer.price() : correction.amount();
        Optional<BigDecimal> former = visible.price()
                .filter(shown -> shown.amount().compareTo(price) == 0)
                .map(ShownPrice::former);
        return new OfferDraft(offer.id(), offer.title(), null, price)
                .brand(either(offer.brand(), () -> detail(Facts::brand, Field.BRAND)))
                .sku(alone ? either(offer.sku(), () -> detail(Facts::sku, Field.SKU)) : offer.sku())
                .gtin(alone ? either(offer.gtin(), () -> detail(Facts::gtin, Field.GTIN)) : offer.gtin())
                .mpn(alone && !describesGroup ? either(offer.mpn(), details::mpn) : offer.mpn())
                .listPrice(either(offer.listPrice(), () -> former))
                .currency(either(offer.currency(), () -> sources.namedCurrency().or(this::statedCurrency)))
                .availability(offer.availability())
                .url(page.url(), offer.url())
                .image(
                        page.url(),
                        either(
                                offer.image(),
                                () -> details.image()
                                        .or(() -> sources.shownImage().image())))
                .source(correction == null ? String.valueOf(offer.source()) : Source.VISIBLE_PAGE.label());
    }

    private Optional<String> detail(Function<Facts, Optional<String>> fact, Field field) {
        return fact.apply(details).or(() -> fact.apply(sources.shown(field)));
    }

    private Optional<String> statedCurrency() {
        return statedOffers.first(stated -> new MarkedPrice(new Facts(List.of(stated)), null).currency());
    }

    private Availability availability(Offer offer, boolean alone) {
        Availability stated = offer.availability() == Availability.UNKNOWN && alone
                ? statedOffers.availability()
                : offer.availability();
        Availability shown = visible.availability();
        boolean contradicted = stated == Availability.IN_STOCK && shown == Availability.OUT_OF_STOCK;
        return stated == Availability.UNKNOWN || contradicted ? shown : stated;
    }

    private static <T> @Nullable T either(@Nullable T own, Supplier<Optional<T>> other) {
        return own == null ? other.get().orElse(null) : own;
    }
}
