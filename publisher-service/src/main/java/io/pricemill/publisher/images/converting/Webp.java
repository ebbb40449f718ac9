package io.pricemill.publisher.images.converting;

import io.pricemill.publisher.images.store.ImageFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.coobird.thumbnailator.Thumbnails;

/** Makes the one size of an image that the site shows. It keeps transparency, drops metadata and never enlarges. */
public final class Webp {
    static final int MAX_HEIGHT = 500;

    private static final int MAX_WIDTH = 2_000;
    private static final float QUALITY = 0.8f;

    static {
        // Inside a service's own jar, ImageIO does not find the WebP and JPEG plug-ins unasked.
        ImageIO.scanForPlugins();
    }

    private Webp() {}

    public static byte[] from(byte[] original) throws Unusable {
        BufferedImage image = Decoder.read(original);
        try {
            return encode(shrink(image));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BufferedImage shrink(BufferedImage image) throws IOException {
        return Thumbnails.of(image)
                .size(Math.min(image.getWidth(), MAX_WIDTH), Math.min(image.getHeight(), MAX_HEIGHT))
                .imageType(image.getColorModel().hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB)
                .asBufferedImage();
    }

    private static byte[] encode(BufferedImage image) throws IOException {
        ImageWriter writer =
                ImageIO.getImageWritersByMIMEType(ImageFile.CONTENT_TYPE).next();
        ImageWriteParam lossy = writer.getDefaultWriteParam();
        lossy.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        lossy.setCompressionType("Lossy");
        lossy.setCompressionQuality(QUALITY);
        var bytes = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(output);
            writer.write(null, new IIOImage(image, null, null), lossy);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
