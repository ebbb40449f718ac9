package io.pricemill.platforms.recipes;

import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeList;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Platforms;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the platform that follows a shop's recipe. */
public final class Recipes {

    private Recipes() {}

    /**
     * The platform of that name as the recipe changes it. Empty for an unknown name, and for {@link Recipe#PLATFORM}
     * without a recipe that has a list.
     */
    public static Optional<Platform> platform(String name, @Nullable Recipe recipe) {
        if (recipe == null) {
            return Platforms.named(name);
        }
        RecipeList list = recipe.list();
        if (list == null) {
            return Platforms.named(name).map(platform -> new OverriddenPlatform(platform, Rules.of(recipe)));
        }
        return name.equals(Recipe.PLATFORM)
                ? Optional.of(new RecipeShop(list, Rules.of(recipe)))
                : Platforms.named(name);
    }
}
