package io.pricemill.publisher.images.store;

import io.pricemill.kit.settings.ImageSettings;
import java.util.Set;

/** A flat set of files. Every failure is an {@link io.pricemill.model.OperatorException} that names the store. */
public interface ImageStore extends AutoCloseable {
    /** Makes no request. */
    static ImageStore of(ImageSettings settings) {
        return settings.store() instanceof ImageSettings.Bucket bucket
                ? new BucketStore(bucket)
                : new FolderStore(settings.folder().orElseThrow());
    }

    /** The file appears whole or not at all. */
    void put(String name, byte[] webp);

    /** Every file, whoever put it there. It never gives part of the list. */
    Set<String> names();

    /** A file that is already gone is no failure. */
    void delete(String name);

    @Override
    default void close() {}
}
