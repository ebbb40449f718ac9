package io.pricemill.platforms.recipes;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.Listing;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a recipe says about the fields of a listing and of its variants. */
record Rules(Fields fields, @Nullable VariantRules variants) {

    static Rules of(Recipe recipe) {
        Recipe.Variants variants = recipe.variants();
        return new Rules(
                new Fields(recipe.fields()),
                variants == null ? null : new VariantRules(variants.items(), new Fields(variants.fields())));
    }

    boolean hasSelectors() {
        return locators().anyMatch(Locator.Css.class::isInstance);
    }

    boolean hasPointers() {
        return locators().anyMatch(Locator.Pointer.class::isInstance);
    }

    Optional<Listing> readVariants(String listingId, Part part, Facts ofListing, @Nullable String currencyHint) {
        return variants == null ? Optional.empty() : variants.read(listingId, part, ofListing, currencyHint);
    }

    /** Whether anything stands where a price should, be it one or not. */
    boolean findPriceIn(Part item) {
        if (!fields.amounts(RecipeField.PRICE, item).isEmpty()) {
            return true;
        }
        VariantRules within = variants;
        return within != null
                && item.items(within.items()).stream()
                        .anyMatch(variant -> !within.fields()
                                .amounts(RecipeField.PRICE, variant)
                                .isEmpty());
    }

    /** Where the recipe tests for "sold out", an offer of which nothing else is known is in stock. */
    Listing settleStock(Listing listing) {
        if (!fields.has(RecipeField.SOLD_OUT)
                && (variants == null || !variants.fields().has(RecipeField.SOLD_OUT))) {
            return listing;
        }
        Facts inStock = Facts.NONE.withAvailability(Availability.IN_STOCK);
        return Overrides.withOffers(
                listing,
                offer -> offer.availability() == Availability.UNKNOWN ? Overrides.apply(inStock, offer) : offer);
    }

    private Stream<Locator> locators() {
        return Stream.concat(fields.locators(), Stream.ofNullable(variants).map(VariantRules::items));
    }
}
