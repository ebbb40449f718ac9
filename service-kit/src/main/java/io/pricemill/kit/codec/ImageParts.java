package io.pricemill.kit.codec;

import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImagePart;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** Cuts and joins a fetched image, as {@link PageParts} does a page. */
public final class ImageParts {
    private ImageParts() {}

    public static List<ImagePart> split(String url, FetchedImage image) {
        byte[] packed = Binary.pack(image);
        int parts = PageParts.count(packed);
        UUID delivery = UUID.randomUUID();
        return IntStream.range(0, parts)
                .mapToObj(part -> new ImagePart(url, delivery, part, parts, PageParts.slice(packed, part)))
                .toList();
    }

    /** Joins the bytes of all of an image's parts, given in order. */
    public static FetchedImage join(List<byte[]> parts) {
        return PageParts.join(parts, FetchedImage.class);
    }
}
