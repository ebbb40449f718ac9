package io.pricemill.validator.release;

import io.pricemill.model.OperatorException;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.Haul;
import io.pricemill.platforms.recipes.Recipes;
import org.jspecify.annotations.Nullable;

/** A page with its bytes replaced by what they say. */
public record ReadPage(
        Page.Kind kind,
        String url,
        PageState state,
        Reading reading,
        @Nullable String problem) {

    public static ReadPage of(Page page, @Nullable Recipe recipe) {
        Platform platform = Recipes.platform(page.platform(), recipe)
                .orElseThrow(
                        () -> new OperatorException("the platform " + page.platform() + " needs a newer Pricemill"));
        Reading reading = page.state() == PageState.FETCHED ? platform.read(page) : Reading.NOTHING;
        return new ReadPage(page.kind(), page.url(), page.state(), reading, page.problem());
    }

    /** A page that is past a limit. What was released from it stays. */
    public static ReadPage refused(Page page, String problem) {
        return new ReadPage(page.kind(), page.url(), page.state(), Reading.refused(problem), page.problem());
    }

    /** About how many bytes of memory it takes when its run is judged. */
    public long load() {
        return Haul.ofNote(url) + Haul.of(reading);
    }

    /** Its lasting address, which only a product page has. */
    @Nullable
    String productPage() {
        return kind == Page.Kind.PRODUCT ? url : null;
    }
}
