package io.pricemill.simulator.shops;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/** Made-up product photographs. */
public final class Pictures {
    private Pictures() {}

    /** A bottle on white, in a format that ImageIO writes, such as {@code jpeg} or {@code png}. */
    public static byte[] bottle(String format, int width, int height, Color colour) {
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, width, height);
        pen.setColor(Color.DARK_GRAY);
        pen.fillRect(width * 2 / 5, height / 10, width / 5, height / 5);
        pen.setColor(colour);
        pen.fillRoundRect(width / 4, height * 3 / 10, width / 2, height * 3 / 5, width / 8, width / 8);
        pen.dispose();
        return encode(picture, format);
    }

    public static byte[] encode(BufferedImage picture, String format) {
        var bytes = new ByteArrayOutputStream();
        try {
            if (!ImageIO.write(picture, format, bytes)) {
                throw new IllegalArgumentException("ImageIO cannot write this picture as " + format);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
