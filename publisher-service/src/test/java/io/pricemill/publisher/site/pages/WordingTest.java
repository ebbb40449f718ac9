package io.pricemill.publisher.site.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WordingTest {
    @Test
    void koreanHasEveryEnglishTextWithTheSameValues() throws IOException {
        assertThat(placeholders("ko")).isEqualTo(placeholders("en"));
    }

    @Test
    void anotherLanguageHasTheEnglishWordsAndItsOwnNumbers() throws IOException {
        Wording german = Wording.of("de");

        assertThat(german.text("deals")).isEqualTo("Deals");
        assertThat(german.money(new BigDecimal("1310.50"), "EUR")).isEqualTo("1.310,50\u00a0€");
    }

    private static Map<String, Set<String>> placeholders(String language) throws IOException {
        Map<String, Set<String>> byKey = new TreeMap<>();
        Wording.of(language)
                .texts()
                .forEach((key, text) -> byKey.put(
                        key,
                        Pattern.compile("\\{\\w+}")
                                .matcher(text)
                                .results()
                                .map(MatchResult::group)
                                .collect(Collectors.toSet())));
        return byKey;
    }
}
