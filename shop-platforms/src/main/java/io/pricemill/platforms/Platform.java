package io.pricemill.platforms;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import java.util.Optional;

/** Knows where one kind of shop keeps its listings, and how to read them. Stateless and thread-safe. */
public interface Platform {
    /** The name used in the configuration and on every page. */
    String name();

    /**
     * Whether the shop runs on this platform. Asks with {@link Crawl#peek}, so that listing costs no second request.
     *
     * @throws CutOff if the shop cannot answer now, which is no evidence for another platform
     */
    boolean detect(Crawl crawl);

    /**
     * Walks the whole catalogue and hands over its pages. Returning means that the end was reached.
     *
     * @throws CutOff if it stopped for any other reason
     */
    void list(Crawl crawl);

    /** What it reads, for the operator, such as "the WooCommerce Store API". */
    default String source() {
        return "product pages, at one request each";
    }

    /**
     * Whether a saved answer is one that this platform reads, and as which kind of page. It looks for signs in the
     * bytes, without parsing them.
     */
    default Optional<Page.Kind> recognise(Document saved) {
        return Optional.empty();
    }

    /**
     * Reads a fetched page. Whatever is malformed is reported in the result, never thrown.
     *
     * @throws PastLimit if the page as a whole is too much to read
     */
    Reading read(Page page);

    /** Like {@link #read}, but a page that is past a limit counts as one malformed listing. */
    default Reading readOrRefuse(Page page) {
        try {
            return read(page);
        } catch (PastLimit refused) {
            return Reading.refused(refused.problem());
        }
    }
}
