package io.pricemill.monitor.review;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the console shows of the matches, and how it corrects them. Bad input is a {@link UsageException}. */
@Component
public class Review {
    public static final int MOST_ROWS = 100;

    /** {@code limit} is at most {@link #MOST_ROWS}, here and below. */
    public DoubtPage doubts(int offset, int limit) {
        throw new UnsupportedOperationException();
    }

    /** A merged id gives the product that took its offers. */
    public Optional<ProductEvidence> product(long id) {
        throw new UnsupportedOperationException();
    }

    /** By a product's id, an offer's {@code SHOP:ID}, a barcode, or words of a brand and a title. */
    public List<ProductEvidence> search(String query, int limit) {
        throw new UnsupportedOperationException();
    }

    /** "Same": joins the products of two offers. With no {@code seen}, it takes them as they then are. */
    public CorrectionRequest merge(String first, String second, @Nullable String seen) {
        throw new UnsupportedOperationException();
    }

    /** "Different": parts two offers. With no {@code other}, it takes one out of its product. */
    public CorrectionRequest split(String offer, @Nullable String other, @Nullable String seen) {
        throw new UnsupportedOperationException();
    }

    /** Newest first. */
    public List<CorrectionRequest> requests(int limit) {
        throw new UnsupportedOperationException();
    }

    public Optional<CorrectionRequest> request(long number) {
        throw new UnsupportedOperationException();
    }
}
