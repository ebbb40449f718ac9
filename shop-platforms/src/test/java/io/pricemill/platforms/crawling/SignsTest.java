package io.pricemill.platforms.crawling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.pages.Document;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SignsTest {
    private final Random random = new Random(1);

    @Test
    void aSignIsFoundExactlyWhereTheTextContainsIt() {
        for (int round = 0; round < 5000; round++) {
            String sign = textOf("ab", 1 + random.nextInt(5));
            String text = textOf("aab쌀", random.nextInt(20));
            var page = new Document("https://shop.example", null, text.getBytes(UTF_8));

            assertThat(Signs.anyOf(sign).in(page)).as("%s in %s", sign, text).isEqualTo(text.contains(sign));
        }
    }

    private String textOf(String letters, int length) {
        var text = new StringBuilder();
        random.ints(length, 0, letters.length()).forEach(index -> text.append(letters.charAt(index)));
        return text.toString();
    }
}
