package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImageFault;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Clock;
import java.util.Optional;

/** Fetches one shop's images under the same rules as its pages, with a lower limit on size. For one thread. */
public final class ImageFetcher implements AutoCloseable {
    private static final int MAX_IMAGE_MIB = 10;

    private final Fetcher fetcher;

    public ImageFetcher(ShopSettings shop, String userAgent, Pacer pacer, Clock clock) {
        fetcher = new Fetcher(shop, userAgent, pacer, clock, status -> {}, MAX_IMAGE_MIB).sharingHeap();
    }

    /** The host and port that serve the image; empty for an address that cannot be asked. */
    public static Optional<String> originOf(String url) {
        return address(url).map(Address::origin).map(origin -> origin.host() + ":" + origin.port());
    }

    /** Throws as {@link Fetcher#fetch} does. */
    public FetchedImage fetch(String url) throws InterruptedException {
        Optional<Address> address = address(url);
        if (address.isEmpty()) {
            return new FetchedImage.Failed(ImageFault.FORBIDDEN, "it is not an http or https address");
        }
        Arrival arrival = fetcher.arrive(address.get());
        if (arrival.outcome() instanceof Outcome.Answer answer && answer.successful()) {
            return new FetchedImage.Received(answer.body());
        }
        return new FetchedImage.Failed(faultOf(arrival), arrival.problem(fetcher.home()));
    }

    @Override
    public void close() {
        fetcher.close();
    }

    private static ImageFault faultOf(Arrival arrival) {
        if (arrival.outcome().equals(NoAnswer.largerThan(MAX_IMAGE_MIB))) {
            return ImageFault.OVERSIZED;
        }
        return switch (arrival.failure()) {
            case NOT_FOUND -> ImageFault.NOT_FOUND;
            case REFUSED -> ImageFault.REFUSED;
            case FORBIDDEN -> ImageFault.FORBIDDEN;
            case UNAVAILABLE -> ImageFault.UNAVAILABLE;
        };
    }

    private static Optional<Address> address(String url) {
        try {
            return Address.of(new URI(url));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
