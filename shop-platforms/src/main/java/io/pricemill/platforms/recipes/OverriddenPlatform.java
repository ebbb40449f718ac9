package io.pricemill.platforms.recipes;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import java.util.Optional;

/** A platform with some of its fields read by a recipe. Its name and its requests stay the same. */
record OverriddenPlatform(Platform platform, Rules rules) implements Platform {

    @Override
    public String name() {
        return platform.name();
    }

    @Override
    public boolean detect(Crawl crawl) {
        return platform.detect(crawl);
    }

    @Override
    public void list(Crawl crawl) {
        platform.list(crawl);
    }

    @Override
    public String source() {
        return platform.source() + ", with the recipe's fields";
    }

    @Override
    public Optional<Page.Kind> recognise(Document saved) {
        return platform.recognise(saved);
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        // The operator distrusts the platform's value, so a recipe that cannot apply must not pass in silence.
        if (page.kind() == Page.Kind.PRODUCT) {
            return rules.hasPointers()
                    ? Reading.refused("the recipe has JSON pointers, but " + name() + " reads HTML pages")
                    : new PageOverrides(rules).apply(platform.read(page), page, document);
        }
        return rules.hasSelectors()
                ? Reading.refused("the recipe has CSS selectors, but " + name() + " reads no product pages")
                : new ListOverrides(rules, page).apply(platform.read(page), document);
    }
}
