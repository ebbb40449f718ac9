package io.pricemill.publisher.images.converting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.images.ImageFault;
import io.pricemill.simulator.shops.Pictures;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebpTest {
    @ParameterizedTest
    @CsvSource({
        "jpeg, 1500, 2000, 375, 500",
        "jpeg, 3000, 3000, 500, 500",
        "png, 300, 200, 300, 200",
        "gif, 800, 1000, 400, 500",
        "bmp, 501, 501, 500, 500",
        "webp, 1200, 1000, 600, 500",
        "png, 8000, 400, 2000, 100"
    })
    void anImageIsShrunkInProportionAndNeverEnlarged(String format, int width, int height, int newWidth, int newHeight)
            throws Exception {
        byte[] webp = Webp.from(Pictures.bottle(format, width, height, Color.RED));

        assertThat(new String(webp, 8, 4, ISO_8859_1)).isEqualTo("WEBP");
        BufferedImage image = decode(webp);
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(newWidth, newHeight);
        var bottle = new Color(image.getRGB(newWidth / 2, newHeight / 2));
        assertThat(bottle.getRed()).isGreaterThan(240);
        assertThat(bottle.getBlue()).isLessThan(15);
    }

    @Test
    void aSliverKeepsAPixel() throws Exception {
        assertThat(decode(Webp.from(Pictures.bottle("png", 1, 5000, Color.RED))).getWidth())
                .isOne();
    }

    @Test
    void transparencyIsKept() throws Exception {
        byte[] clear = Pictures.encode(new BufferedImage(600, 600, BufferedImage.TYPE_INT_ARGB), "png");

        assertThat(decode(Webp.from(clear)).getRGB(9, 9) >>> 24).isZero();
    }

    @ParameterizedTest
    @CsvSource({"8, false", "8, true", "16, false", "16, true"})
    void aDarkGreyStaysAsDark(int bits, boolean withAlpha) throws Exception {
        int type = bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT;
        ImageTypeSpecifier kind = withAlpha
                ? ImageTypeSpecifier.createGrayscale(bits, type, false, false)
                : ImageTypeSpecifier.createGrayscale(bits, type, false);
        BufferedImage grey = kind.createBufferedImage(1, 1);
        grey.getRaster().setPixel(0, 0, new int[] {64 << (bits - 8), (1 << bits) - 1});

        var stored = new Color(decode(Webp.from(Pictures.encode(grey, "png"))).getRGB(0, 0));

        assertThat(stored.getGreen()).isBetween(60, 68);
    }

    @Test
    void aPhotographThatTheCameraMarkedAsTurnedComesOutUpright() throws Exception {
        byte[] jpeg = Pictures.bottle("jpeg", 400, 200, Color.RED);
        byte[] quarterTurn = HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000");
        byte[] marked = ByteBuffer.allocate(jpeg.length + quarterTurn.length)
                .put(jpeg, 0, 2)
                .put(quarterTurn)
                .put(jpeg, 2, jpeg.length - 2)
                .array();

        BufferedImage image = decode(Webp.from(marked));

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(200, 400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png", "gif", "webp"})
    void halfAFileIsCorrupt(String format) {
        byte[] whole = Pictures.bottle(format, 900, 900, Color.RED);

        assertRefused(Arrays.copyOf(whole, whole.length / 2), ImageFault.CORRUPT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<html>Not found</html>", "<svg xmlns='http://www.w3.org/2000/svg'/>"})
    void whatIsNoPictureIsCorrupt(String text) {
        assertRefused(text.getBytes(UTF_8), ImageFault.CORRUPT);
    }

    /** The file has the data of a tiny image, so decoding it would find it corrupt. */
    @Test
    void tooManyPixelsAreRefusedFromTheHeaderAlone() {
        byte[] png = Pictures.bottle("png", 10, 10, Color.RED);
        ByteBuffer header = ByteBuffer.wrap(png).putInt(16, 5001).putInt(20, 5000);
        var checksum = new CRC32();
        checksum.update(png, 12, 17);
        header.putInt(29, (int) checksum.getValue());

        assertRefused(png, ImageFault.OVERSIZED);
    }

    private static void assertRefused(byte[] bytes, ImageFault fault) {
        assertThatThrownBy(() -> Webp.from(bytes))
                .isInstanceOfSatisfying(
                        Unusable.class,
                        refusal -> assertThat(refusal.asFailure().fault()).isEqualTo(fault));
    }

    private static BufferedImage decode(byte[] bytes) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(bytes));
    }
}
