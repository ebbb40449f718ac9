package io.pricemill.platforms.recipes;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeList;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.markup.ProductPages;
import java.util.Optional;

/** Lists and reads a shop by its recipe alone. */
final class RecipeShop implements Platform {
    private final RecipeList list;
    private final Items items;
    private final PageOverrides overrides;

    RecipeShop(RecipeList list, Rules rules) {
        this.list = list;
        this.items = new Items(list, rules);
        this.overrides = new PageOverrides(rules);
    }

    @Override
    public String name() {
        return Recipe.PLATFORM;
    }

    /** A recipe is configured, never detected. */
    @Override
    public boolean detect(Crawl crawl) {
        return false;
    }

    @Override
    public void list(Crawl crawl) {
        new ListWalk(crawl, items).run();
    }

    @Override
    public String source() {
        return list.link() == null ? "the recipe's list pages" : "the product pages that the recipe's lists link to";
    }

    @Override
    public Optional<Page.Kind> recognise(Document saved) {
        return Optional.of(list.link() == null ? Page.Kind.LIST : Page.Kind.PRODUCT);
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        if (page.kind() == Page.Kind.LIST) {
            return items.read(document, page.currency());
        }
        return overrides.apply(ProductPages.read(page), page, document);
    }
}
