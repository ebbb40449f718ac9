package io.pricemill.monitor.prices;

import io.pricemill.kit.work.Task;
import io.pricemill.monitor.rates.RateWatch;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Has the watches reviewed as soon as one is added or removed, by this process or by a command. */
@Component
class WatchChanges implements Task {
    private final WatchBook book;
    private final WatchReview review;
    private final RateWatch rates;

    /** Null until the first look. The watches that are there at the start are reviewed with the configured ones. */
    private @Nullable Set<String> reviewed;

    WatchChanges(WatchBook book, WatchReview review, RateWatch rates) {
        this.book = book;
        this.review = review;
        this.rates = rates;
    }

    @Override
    public String name() {
        return "following changes to price watches";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(2);
    }

    /** A new target may need a rate, and is not reported as lacking one while that is on its way. */
    @Override
    public void run() {
        Set<String> stored = book.storedIds();
        if (reviewed == null) {
            reviewed = stored;
        } else if (!stored.equals(reviewed) && rates.settle()) {
            review.forgetRemoved();
            review.review();
            reviewed = stored;
        }
    }
}
