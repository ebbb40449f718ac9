package io.pricemill.collector.fetching;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static final List<String> PHRASES = List.of("ab-a", "bbaab", "a-b-ab");
    // The last two have the lowest bits of "a" and of "-".
    private static final List<String> LETTERS = List.of("a", "A", "b", "B", "-", "á", "m");

    @Test
    void itFindsWhatASearchForEachPhraseFinds() {
        var hints = new Hints(PHRASES);
        var random = new Random(1);
        for (int round = 0; round < 10_000; round++) {
            String text = random.ints(random.nextInt(30), 0, LETTERS.size())
                    .mapToObj(LETTERS::get)
                    .collect(joining());
            boolean present = PHRASES.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);

            assertThat(hints.anyIn(text.getBytes(ISO_8859_1))).as(text).isEqualTo(present);
        }
    }
}
