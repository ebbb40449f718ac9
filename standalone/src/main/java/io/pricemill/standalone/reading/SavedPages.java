package io.pricemill.standalone.reading;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Platforms;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.recipes.Recipes;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a saved answer as a crawl would have.
 *
 * @param url where it came from, if known
 * @param platform the reader to use; with none, the one that recognises it, or else the common page reader
 * @param currency used where the file does not say
 * @param encoding used in place of what the file declares
 */
public record SavedPages(
        @Nullable String url,
        @Nullable String platform,
        @Nullable Recipe recipe,
        @Nullable String currency,
        @Nullable String encoding) {
    private static final String COMMON_READER = "sitemap";

    // Readers need an address. Whatever they make of this one, the file did not say.
    private static final String NO_HOST = "saved.invalid";
    private static final String NO_PATH = "/saved-page";

    public Reading read(byte[] body) {
        try {
            return recogniseAndRead(body);
        } catch (PastLimit refused) {
            return Reading.refused(refused.problem());
        }
    }

    private Reading recogniseAndRead(byte[] body) {
        var saved =
                new Document(requireNonNullElse(url, "https://" + NO_HOST + NO_PATH), null, body).inEncoding(encoding);
        for (String name : platform == null ? Platforms.names() : List.of(platform)) {
            Optional<Page.Kind> kind = reader(name).recognise(saved);
            if (kind.isPresent()) {
                return read(name, kind.get(), saved);
            }
        }
        // A platform that lists through an API still has product pages.
        Reading common = read(COMMON_READER, Page.Kind.PRODUCT, saved);
        return platform != null && common.equals(Reading.NOTHING) ? read(platform, Page.Kind.PRODUCT, saved) : common;
    }

    /** The offers of a reading, in its order. */
    public List<SavedOffer> offers(String file, Reading reading) {
        return reading.listings().stream()
                .flatMap(listing -> listing.offers().stream())
                .map(offer -> offer.currency() == null ? offer.withCurrency(currency) : offer)
                .map(offer -> new SavedOffer(
                        file, said(offer.id()), said(offer.title()), said(offer.url()), said(offer.image()), offer))
                .toList();
    }

    private Reading read(String name, Page.Kind kind, Document saved) {
        return reader(name)
                .read(new Page(
                        name, kind, saved.url(), PageState.FETCHED, saved, List.of(), null, currency, Instant.now()));
    }

    private Platform reader(String name) {
        return Recipes.platform(name, recipe).orElseThrow();
    }

    private @Nullable String said(@Nullable String value) {
        boolean madeUp = url == null && value != null && (value.contains(NO_HOST) || value.contains(NO_PATH));
        return madeUp ? null : value;
    }
}
