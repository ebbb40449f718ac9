package io.pricemill.publisher.images;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.model.images.ImageFault;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Counts what becomes of images. While they are switched off, the counters stay at zero. */
@Component
class ImageMeters {
    private static final String STORED = "stored";

    private final MeterRegistry meters;

    ImageMeters(MeterRegistry meters) {
        this.meters = meters;
        // From zero, since increase() cannot see a counter that first appears at 1.
        images(STORED);
        Stream.of(ImageFault.values()).forEach(fault -> images(fault.code()));
    }

    void stored(int count) {
        images(STORED).increment(count);
    }

    void skipped(ImageFault fault) {
        images(fault.code()).increment();
    }

    private Counter images(String outcome) {
        return meters.counter("pricemill.images", "outcome", outcome);
    }
}
