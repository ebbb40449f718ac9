package io.pricemill.validator.runs;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Reading.Malformed;
import io.pricemill.validator.release.ReadPage;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads each page with its shop's present recipe and currency. The intake looks at the file once a batch. */
record PageReader(LiveSettings settings, BiFunction<Page, @Nullable Recipe, ReadPage> parser) {
    PageReader(LiveSettings settings) {
        this(settings, ReadPage::of);
    }

    ReadPage read(String shop, Page page) {
        Optional<ShopSettings> own = settings.current().shop(shop);
        Recipe recipe = own.map(ShopSettings::recipe).orElse(null);
        if (page.platform().equals(Recipe.PLATFORM) && (recipe == null || recipe.list() == null)) {
            String problem = "it was fetched by a recipe that is no longer in the configuration";
            Reading unread = new Reading(List.of(), List.of(new Malformed(null, problem)));
            return new ReadPage(page.kind(), page.url(), page.state(), unread, page.problem());
        }
        return parser.apply(page.withCurrency(own.map(ShopSettings::currency).orElse(null)), recipe);
    }
}
