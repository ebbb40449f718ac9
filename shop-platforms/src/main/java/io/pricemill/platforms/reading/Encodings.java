package io.pricemill.platforms.reading;

import io.pricemill.model.pages.Document;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.htmlunit.cyberneko.xerces.util.StandardEncodingTranslator;

/** Character sets as browsers name them: to a browser, {@code euc-kr} is Windows' wider set of that name. */
public final class Encodings {
    /** Stands for bytes that are not text. Unlike U+FFFD, no file holds it on purpose. */
    private static final String NOT_TEXT = "\uFFFF";

    private static final Pattern PARAMETER = Pattern.compile("(?i)charset\\s*=\\s*[\"']?([\\w.:-]+)");

    private Encodings() {}

    public static Optional<Charset> named(String label) {
        String standard = StandardEncodingTranslator.INSTANCE.encodingNameFromLabel(label);
        // Java's own cp949 is IBM's set, which is not what anyone who types it has.
        String name = label.equalsIgnoreCase("cp949") ? "windows-949" : Objects.requireNonNullElse(standard, label);
        try {
            return Optional.of(Charset.forName(name));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** The character set in an answer's Content-Type. */
    public static Optional<Charset> declared(Document answer) {
        Matcher parameter = PARAMETER.matcher(Objects.requireNonNullElse(answer.contentType(), ""));
        return parameter.find() ? named(parameter.group(1)) : Optional.empty();
    }

    /** A file's text. A byte order mark outranks {@code charset}. */
    public static Reader reader(byte[] body, Charset charset) throws IOException {
        return reader(new ByteArrayInputStream(body), charset);
    }

    public static Reader reader(InputStream body, Charset charset) throws IOException {
        var bytes = BOMInputStream.builder()
                .setInputStream(body)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset actual = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : charset;
        return new InputStreamReader(
                bytes,
                actual.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(NOT_TEXT));
    }

    /** Whether text from {@link #reader} had bytes that its character set does not allow. */
    public static boolean isGarbled(String text) {
        return text.contains(NOT_TEXT);
    }
}
