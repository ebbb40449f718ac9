package io.pricemill.collector.images;

import io.pricemill.model.images.FetchedImage;

/** Takes fetched images to the publisher. */
interface Courier {
    /** Returns once the image cannot be lost with this process. */
    void deliver(String url, FetchedImage image) throws InterruptedException;
}
