package io.pricemill.monitor.console;

import io.pricemill.monitor.review.CorrectionRequest;
import io.pricemill.monitor.review.DoubtPage;
import io.pricemill.monitor.review.ProductEvidence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the review page shows: the doubts, or else the products that a search found.
 *
 * @param search null if nothing is searched for
 */
record ReviewFacts(
        @Nullable DoubtPage page,
        @Nullable String search,
        List<ProductEvidence> products,
        List<CorrectionRequest> corrections) {

    boolean awaitsMatcher() {
        return corrections.stream().anyMatch(request -> request.state() == CorrectionRequest.State.PENDING);
    }

    @Nullable
    Paging paging() {
        return page == null ? null : new Paging(Tab.REVIEW.path, page.offset(), ReviewRoutes.ROWS, page.total());
    }
}
