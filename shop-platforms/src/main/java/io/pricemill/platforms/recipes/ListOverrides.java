package io.pricemill.platforms.recipes;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.Locator;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** Applies a recipe's pointers to a JSON list that a platform has read: to each variant first, then to its product. */
final class ListOverrides {
    private static final Locator VARIANTS = new Locator.Pointer("/variants");

    private final Rules rules;
    private final Page page;

    ListOverrides(Rules rules, Page page) {
        this.rules = rules;
        this.page = page;
    }

    Reading apply(Reading reading, Document document) {
        Map<String, Part> products = byId(entries(document));
        if (rules.hasPointers() && products.isEmpty() && !reading.listings().isEmpty()) {
            return Reading.refused("the recipe has JSON pointers, but the shop is not read from a JSON list");
        }
        // WooCommerce sends variations in answers of their own.
        Map<String, Part> variations = byId(page.companions().stream()
                .flatMap(companion -> entries(companion).stream())
                .toList());
        Part nothing = new JsonPart(JsonToken.VALUE_NULL, "", document.url());
        List<Reading> changed = new ArrayList<>();
        changed.add(new Reading(List.of(), reading.malformed()));
        for (Listing listing : reading.listings()) {
            Part product = products.getOrDefault(listing.id(), nothing);
            changed.add(Readings.of(listing.id(), () -> rules.settleStock(override(listing, product, variations))));
        }
        return Readings.all(changed);
    }

    private Listing override(Listing listing, Part product, Map<String, Part> variations) {
        String hint = Overrides.currencyHint(listing, page);
        Facts ofProduct = rules.fields().read(product, hint);
        Map<String, Part> variants = byId(product.items(VARIANTS));
        return Overrides.withOffers(listing, offer -> {
            Part variant = variants.getOrDefault(offer.id(), variations.get(offer.id()));
            Facts share = Overrides.shareOf(ofProduct, offer, listing);
            return Overrides.apply(variant == null ? share : own(variant, hint, share), offer);
        });
    }

    private Facts own(Part variant, @Nullable String hint, Facts share) {
        Facts facts = rules.fields().read(variant, hint).over(share);
        // A variant's title is only its option, so the product's comes first.
        return share.title() == null ? facts : facts.withTitle(share.title());
    }

    private static List<JsonPart> entries(Document answer) {
        try {
            JsonPart whole = JsonPart.of(answer);
            return whole.at("/products").orElse(whole).members();
        } catch (Unreadable notAList) {
            return List.of();
        }
    }

    private static Map<String, Part> byId(List<? extends Part> entries) {
        Map<String, Part> byId = new HashMap<>();
        for (Part entry : entries) {
            entry.values(new Locator.Pointer("/id")).forEach(id -> byId.putIfAbsent(ShopText.id(id.text()), entry));
        }
        return byId;
    }
}
