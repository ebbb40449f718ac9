package io.pricemill.publisher.images.converting;

import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImageFault;

/** The bytes make no image that may be stored. The message completes "the image". */
public final class Unusable extends Exception {
    private static final long serialVersionUID = 1L;

    private final ImageFault fault;

    Unusable(ImageFault fault, String problem) {
        super(problem);
        this.fault = fault;
    }

    public FetchedImage.Failed asFailure() {
        return new FetchedImage.Failed(fault, "the image " + getMessage());
    }
}
