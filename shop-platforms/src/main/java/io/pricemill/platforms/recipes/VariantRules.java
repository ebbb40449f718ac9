package io.pricemill.platforms.recipes;

import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.reading.ListingDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the variants within an item or a product page, each as one offer. */
record VariantRules(Locator items, Fields fields) {
    private static final int MAX_VARIANTS = 2500;

    /** Empty if the part has no variants. */
    Optional<Listing> read(String listingId, Part part, Facts ofListing, @Nullable String currencyHint) {
        List<Part> variants = part.items(items);
        if (variants.isEmpty()) {
            return Optional.empty();
        }
        if (variants.size() > MAX_VARIANTS) {
            throw new Unreadable("the recipe finds more than " + MAX_VARIANTS + " variants");
        }
        Facts shared = variants.size() == 1 ? ofListing : ofListing.withoutCodes();
        String hint = ofListing.currency() == null ? currencyHint : ofListing.currency();
        ListingDraft listing = new ListingDraft(listingId);
        for (Part variant : variants) {
            // One with no name at all is a placeholder, such as the "Choose a size" of a menu.
            id(listingId, variant)
                    .ifPresent(id ->
                            listing.read(id, () -> facts(variant, shared, hint).offer(id, Recipe.PLATFORM)));
        }
        Listing read = listing.build();
        if (!listing.anyRead()) {
            throw new Unreadable("the recipe finds no id, sku or title in any variant");
        }
        return Optional.of(read);
    }

    private Optional<String> id(String listingId, Part variant) {
        if (fields.has(RecipeField.ID)) {
            return fields.text(RecipeField.ID, variant).map(ShopText::id);
        }
        return fields.text(RecipeField.SKU, variant)
                .or(() -> fields.text(RecipeField.TITLE, variant).map(option -> listingId + "#" + option))
                .map(ShopText::id);
    }

    private Facts facts(Part variant, Facts shared, @Nullable String hint) {
        Facts own = fields.read(variant, hint);
        // Where variants have prices of their own, the listing's is that of some other variant.
        Facts facts = own.over(fields.has(RecipeField.PRICE) ? shared.withoutAmounts() : shared);
        String name = shared.title();
        if (name != null) {
            facts = facts.withTitle(ShopText.title(name, own.title()));
        }
        return facts;
    }
}
