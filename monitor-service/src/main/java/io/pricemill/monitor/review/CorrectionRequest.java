package io.pricemill.monitor.review;

import io.pricemill.model.Coded;
import io.pricemill.model.products.CorrectionKind;
import io.pricemill.model.products.OfferName;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A merge or a split that the operator asked for, and what became of it.
 *
 * @param offers each as {@code SHOP:ID}
 * @param products where the offers were once it was done
 * @param refusal the matcher's reason, if it refused
 */
public record CorrectionRequest(
        long request,
        CorrectionKind kind,
        List<String> offers,
        Instant at,
        State state,
        List<Long> products,
        @Nullable String refusal) {

    boolean namesAnyOf(List<OfferName> some) {
        return some.stream().map(OfferName::toString).anyMatch(offers::contains);
    }

    /** How far it has come. */
    public enum State implements Coded {
        PENDING,
        DONE,
        REFUSED
    }
}
