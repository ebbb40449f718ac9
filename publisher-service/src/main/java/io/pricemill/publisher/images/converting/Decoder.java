package io.pricemill.publisher.images.converting;

import io.pricemill.kit.work.Failures;
import io.pricemill.kit.work.HeapRoom;
import io.pricemill.model.images.ImageFault;
import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.jspecify.annotations.Nullable;

/** Reads untrusted bytes into pixels, within a bound on memory. */
final class Decoder {
    private static final Set<String> FORMATS = Set.of("jpeg", "png", "gif", "webp", "bmp");
    private static final int MAX_MEGAPIXELS = 25;
    private static final int MAX_SIDE = 20_000;
    private static final int BYTES_A_PIXEL = 8;
    /** Skipping pixels saves memory. With this many left on the shorter side, scaling still has enough to average. */
    private static final int ENOUGH_PIXELS = 2 * Webp.MAX_HEIGHT;
    /** The JPEG reader only warns of a file that breaks off, and fills in the rest with grey. */
    private static final Pattern BROKEN_OFF = Pattern.compile("(?i)premature end|truncated");

    private Decoder() {}

    /** The first frame, upright. */
    static BufferedImage read(byte[] bytes) throws Unusable {
        try (var room = new HeapRoom.Claim();
                var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !FORMATS.contains(format(reader))) {
                throw new Unusable(ImageFault.CORRUPT, "is not a JPEG, PNG, GIF, WebP or BMP");
            }
            try {
                // Only a JPEG's metadata is wanted. A PNG's can be compressed text of any size.
                reader.setInput(input, false, !format(reader).equals("jpeg"));
                return upright(withTrueGreys(pixels(reader, room)), reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            throw new Unusable(ImageFault.CORRUPT, "cannot be decoded (" + Failures.describe(e) + ")");
        } catch (OutOfMemoryError e) { // Otherwise it would be tried for ever, ahead of all other images.
            throw new Unusable(ImageFault.OVERSIZED, "does not fit in memory");
        }
    }

    private static BufferedImage pixels(ImageReader reader, HeapRoom.Claim room) throws IOException, Unusable {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if ((long) width * height > MAX_MEGAPIXELS * 1_000_000L || Math.max(width, height) > MAX_SIDE) {
            throw new Unusable(
                    ImageFault.OVERSIZED,
                    "has %d x %d pixels; the limits are %d million, and %d a side"
                            .formatted(width, height, MAX_MEGAPIXELS, MAX_SIDE));
        }
        room.renewUninterruptibly((long) width * height * BYTES_A_PIXEL);
        int step = Math.max(1, Math.min(width, height) / ENOUGH_PIXELS);
        ImageReadParam sparse = reader.getDefaultReadParam();
        sparse.setSourceSubsampling(step, step, 0, 0);
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0, sparse);
        if (warnings.stream().anyMatch(BROKEN_OFF.asPredicate())) {
            throw new Unusable(ImageFault.CORRUPT, "breaks off before its end");
        }
        return image;
    }

    /** Java takes the greys of a picture with transparency for linear light, which would wash it out. */
    private static BufferedImage withTrueGreys(BufferedImage image) {
        ColorModel model = image.getColorModel();
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY || !model.hasAlpha()) {
            return image;
        }
        var colour = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        int spareBits = model.getComponentSize(0) - Byte.SIZE;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int grey = image.getRaster().getSample(x, y, 0) >> spareBits;
                int alpha = image.getRaster().getSample(x, y, 1) >> spareBits;
                colour.setRGB(x, y, new Color(grey, grey, grey, alpha).getRGB());
            }
        }
        return colour;
    }

    private static BufferedImage upright(BufferedImage image, ImageReader reader) throws IOException {
        Orientation orientation = format(reader).equals("jpeg") ? orientation(reader) : null;
        return orientation == null
                ? image
                : ExifFilterUtils.getFilterForOrientation(orientation).apply(image);
    }

    private static @Nullable Orientation orientation(ImageReader reader) {
        try {
            return ExifUtils.getExifOrientation(reader, 0);
        } catch (IOException | RuntimeException damagedMetadata) {
            return null; // Browsers show such a picture as it is stored.
        }
    }

    private static String format(ImageReader reader) throws IOException {
        return reader.getFormatName().toLowerCase(Locale.ROOT);
    }
}
