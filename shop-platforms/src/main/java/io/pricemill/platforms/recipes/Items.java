package io.pricemill.platforms.recipes;

import io.pricemill.model.pages.Document;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.model.recipes.RecipeList;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.Haul;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the items of a list page: as listings, or as links to product pages. */
record Items(RecipeList list, Rules rules) {

    /** What an item is known by in every run. */
    Optional<String> id(Part item) {
        if (list.link() != null) {
            return link(item).map(URI::toString);
        }
        Fields fields = rules.fields();
        if (fields.has(RecipeField.ID)) {
            return fields.text(RecipeField.ID, item).map(ShopText::id);
        }
        if (fields.has(RecipeField.URL)) {
            return fields.address(RecipeField.URL, item)
                    .map(WebAddress::pathAndQuery)
                    .map(ShopText::id);
        }
        return fields.text(RecipeField.SKU, item).map(ShopText::id);
    }

    Optional<URI> link(Part item) {
        return Optional.ofNullable(list.link()).flatMap(link -> Links.first(item, link));
    }

    Reading read(Document answer, @Nullable String currencyHint) {
        List<Part> items;
        try {
            items = ListPage.of(answer, list.items()).items();
        } catch (Unreadable page) {
            return Reading.refused(page.problem());
        }
        var haul = new Haul();
        List<Reading> readings = new ArrayList<>();
        for (Part item : items) {
            Reading reading = read(item, currencyHint);
            haul.add(Haul.of(reading));
            readings.add(reading);
        }
        return Readings.all(readings);
    }

    private Reading read(Part item, @Nullable String currencyHint) {
        return id(item).map(id -> Readings.of(id, () -> rules.settleStock(listing(id, item, currencyHint))))
                .orElseGet(() -> Reading.refused("the recipe finds no id in " + ShopText.quote(item.text())));
    }

    private Listing listing(String id, Part item, @Nullable String currencyHint) {
        Facts facts = rules.fields().read(item, currencyHint);
        return rules.readVariants(id, item, facts, currencyHint)
                .orElseGet(() ->
                        Listing.of(id, facts.offer(id, Recipe.PLATFORM).stream().toList()));
    }
}
