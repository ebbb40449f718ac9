package io.pricemill.platforms.recipes;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies a recipe's selectors to a product page that a platform has read. */
record PageOverrides(Rules rules) {
    private static final List<Locator> TITLES = List.of(
            new Locator.Css("h1", null),
            new Locator.Css("meta[property=og:title]", "content"),
            new Locator.Css("title", null));

    Reading apply(Reading reading, Page page, Document document) {
        if (!rules.hasSelectors() && reading.listings().isEmpty()) {
            return reading;
        }
        HtmlPart html = HtmlPart.of(document);
        if (reading.listings().stream().allMatch(listing -> listing.offers().isEmpty())) {
            return rules.findPriceIn(html) ? rescue(reading, page, html) : reading;
        }
        List<Reading> changed = new ArrayList<>();
        changed.add(new Reading(List.of(), reading.malformed()));
        for (Listing listing : reading.listings()) {
            changed.add(Readings.of(listing.id(), () -> rules.settleStock(override(listing, page, html))));
        }
        return Readings.all(changed);
    }

    private Listing override(Listing listing, Page page, HtmlPart html) {
        String hint = Overrides.currencyHint(listing, page);
        Facts facts = rules.fields().read(html, hint);
        return rules.readVariants(listing.id(), html, facts.over(common(listing, html)), hint)
                .orElseGet(() -> Overrides.withOffers(
                        listing, offer -> Overrides.apply(Overrides.shareOf(facts, offer, listing), offer)));
    }

    /** What the platform read that holds for whichever variants the recipe finds. */
    private static Facts common(Listing listing, HtmlPart html) {
        if (listing.offers().isEmpty()) {
            return plainFacts(html);
        }
        Offer main = listing.offers().get(0);
        if (listing.offers().size() == 1) {
            return Facts.of(main);
        }
        return Facts.of(main)
                .withoutCodes()
                .withoutAmounts()
                .withAvailability(Availability.UNKNOWN)
                .withTitle(Overrides.name(main))
                .withUrl(html.base());
    }

    /** Reads a page on which the platform found no offer. */
    private Reading rescue(Reading reading, Page page, HtmlPart html) {
        String listingId = Stream.concat(
                        reading.listings().stream().map(Listing::id),
                        reading.malformed().stream().flatMap(malformed -> Stream.ofNullable(malformed.listing())))
                .findFirst()
                .orElseGet(() -> ShopText.id(WebAddress.parse(page.url())
                        .map(WebAddress::pathAndQuery)
                        .orElse(page.url())));
        return Readings.of(listingId, () -> {
            Facts facts = rules.fields()
                    .read(html, page.currency())
                    .over(plainFacts(html).withUrl(page.url()));
            Optional<Listing> withVariants = rules.readVariants(listingId, html, facts, page.currency());
            return rules.settleStock(withVariants.orElseGet(() -> alone(listingId, facts, html)));
        });
    }

    private Listing alone(String listingId, Facts facts, HtmlPart html) {
        // With no word from the platform that this is one product's page, several prices may be a category's.
        long prices = rules.fields().amounts(RecipeField.PRICE, html).stream()
                .map(WrittenAmount::text)
                .distinct()
                .count();
        if (prices > 1) {
            throw new Unreadable("the recipe's price finds " + prices + " different texts; narrow its selector");
        }
        String id = Objects.requireNonNullElse(facts.codes().id(), listingId);
        return Listing.of(listingId, facts.offer(id, Recipe.PLATFORM).stream().toList());
    }

    private static Facts plainFacts(HtmlPart html) {
        return Facts.NONE.withTitle(TITLES.stream()
                .flatMap(at -> html.values(at).stream())
                .flatMap(value -> Stream.ofNullable(ShopText.title(value.text())))
                .findFirst()
                .orElse(null));
    }
}
