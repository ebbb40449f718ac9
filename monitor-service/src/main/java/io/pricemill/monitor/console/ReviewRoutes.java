package io.pricemill.monitor.console;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.monitor.review.CorrectionRequest;
import io.pricemill.monitor.review.DoubtPage;
import io.pricemill.monitor.review.ProductEvidence;
import io.pricemill.monitor.review.Review;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The routes about matches. */
@RestController
@RequestMapping("/api")
class ReviewRoutes {
    static final int ROWS = 20;

    private final Review review;

    record Products(List<ProductEvidence> products) {}

    record Corrections(List<CorrectionRequest> corrections) {}

    record Pair(
            @Nullable String offer,
            @Nullable String other,
            @Nullable String seen) {}

    record Asked(String message, CorrectionRequest correction) {}

    ReviewRoutes(Review review) {
        this.review = review;
    }

    @GetMapping("/doubts")
    DoubtPage doubts(@RequestParam(defaultValue = "0") int offset) {
        return review.doubts(offset, ROWS);
    }

    @GetMapping("/products")
    Products products(@RequestParam String search) {
        return new Products(review.search(search, ROWS));
    }

    @GetMapping("/corrections")
    Corrections corrections() {
        return new Corrections(review.requests(ROWS));
    }

    @PostMapping("/merge")
    Asked merge(@RequestBody Pair pair) {
        CorrectionRequest request =
                review.merge(given("offer", pair.offer()), given("other", pair.other()), pair.seen());
        return new Asked("The matcher is asked to merge them.", request);
    }

    @PostMapping("/split")
    Asked split(@RequestBody Pair pair) {
        CorrectionRequest request = review.split(given("offer", pair.offer()), pair.other(), pair.seen());
        return new Asked("The matcher is asked to keep them apart.", request);
    }

    private static String given(String field, @Nullable String offer) {
        if (offer == null) {
            throw new UsageException("The body needs \"" + field + "\": an offer, as SHOP:ID.");
        }
        return offer;
    }
}
