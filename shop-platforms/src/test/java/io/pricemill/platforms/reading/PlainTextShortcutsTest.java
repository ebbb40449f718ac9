package io.pricemill.platforms.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Ordinary text skips the patterns. A leading tab, which they take off, sends the same text through them. */
class PlainTextShortcutsTest {
    private static final String BASE = "https://shop.example/a/b";
    private static final List<String> PARTS =
            List.of("https://|http://|shop.example|9|B|/|..|:|?|=|&|_|-|#|@| |%|&lt|&lt;br&gt;|é|[".split("\\|", -1));

    private final Random random = new Random(1);
    private final List<String> texts = Stream.generate(this::text).limit(5_000).toList();

    @Test
    void anIdIsTheSameEitherWay() {
        for (String text : texts) {
            assertThat(ShopText.id(text)).isEqualTo(ShopText.id("\t" + text));
        }
    }

    @Test
    void wordsAreTheSameEitherWay() {
        for (String text : texts) {
            assertThat(Words.folded(text)).isEqualTo(Words.folded("\t" + text));
        }
    }

    @Test
    void anAddressThatIsNotTakenApartIsTheOneThatParsingGives() {
        for (String text : texts) {
            String parsed =
                    WebAddress.resolve(BASE, "\t" + text).map(URI::toString).orElse(null);

            assertThat(WebAddress.resolveToText(BASE, text)).as(text).isEqualTo(parsed);
        }
    }

    @Test
    void whatIsLeftUnencodedNeedsNoEncoding() {
        for (String text : texts) {
            assertThat(WebAddress.encode(text))
                    .isEqualTo(URLEncoder.encode(text, UTF_8).replace("+", "%20"));
        }
    }

    private String text() {
        String scheme = random.nextBoolean() ? "https://" : "";
        return scheme
                + random.ints(random.nextInt(6), 0, PARTS.size())
                        .mapToObj(PARTS::get)
                        .collect(joining());
    }
}
