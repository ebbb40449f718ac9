package io.pricemill.collector.images;

import static java.util.Objects.requireNonNull;

import io.pricemill.collector.fetching.ImageFetcher;
import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImageFault;
import io.pricemill.platforms.CutOff;
import java.util.Optional;

/** Fetches one source's images in turn, until none is left or the source should be left alone. */
final class SourceVisit {
    /** After so many, other sources get their turn, and robots.txt is read again. */
    private static final int MOST_IMAGES = 200;

    private static final int MOST_FAILURES_IN_A_ROW = 5;

    private final Source source;
    private final ImageQueue queue;
    private final ImageFetcher fetcher;
    private final Courier courier;

    SourceVisit(Source source, ImageQueue queue, ImageFetcher fetcher, Courier courier) {
        this.source = source;
        this.queue = queue;
        this.fetcher = fetcher;
        this.courier = courier;
    }

    /** Throws {@link OutOfRequests} when the shop's hours end or its cap is reached. What is left stays queued. */
    void run() throws InterruptedException {
        try {
            fetchInTurn();
        } catch (CutOff turnedAway) {
            var failure = new FetchedImage.Failed(ImageFault.UNAVAILABLE, requireNonNull(turnedAway.getMessage()));
            for (String url : queue.all(source)) {
                answer(url, failure);
            }
        }
    }

    private void fetchInTurn() throws InterruptedException {
        int failuresInARow = 0;
        for (int fetched = 0; fetched < MOST_IMAGES; fetched++) {
            Optional<String> url = queue.next(source);
            if (url.isEmpty()) {
                return;
            }
            FetchedImage image = fetcher.fetch(url.get());
            answer(url.get(), image);
            boolean failed = image instanceof FetchedImage.Failed failure
                    && failure.fault().isPassing();
            failuresInARow = failed ? failuresInARow + 1 : 0;
            if (failuresInARow == MOST_FAILURES_IN_A_ROW) {
                throw new CutOff(
                        "not asked for, because %d in a row failed at %s".formatted(failuresInARow, source.origin()));
            }
        }
    }

    private void answer(String url, FetchedImage image) throws InterruptedException {
        courier.deliver(url, image);
        queue.remove(url);
    }
}
