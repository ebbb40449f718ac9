package io.pricemill.platforms.markup.visible;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VerdictsTest {
    private final List<String> judged = new ArrayList<>();
    private final Verdicts startsWithA = new Verdicts(text -> {
        judged.add(text);
        return text.startsWith("A");
    });

    @Test
    void aRepeatedTextIsJudgedOnce() {
        assertThat(Stream.of("Add", "Buy", "Add", "Buy").filter(startsWithA)).containsExactly("Add", "Add");
        assertThat(judged).containsExactly("Add", "Buy");
    }

    @Test
    void textsWithOneHashCodeKeepTheirOwnVerdicts() {
        assertThat(Stream.of("Aa", "BB", "Aa").filter(startsWithA)).containsExactly("Aa", "Aa");
    }
}
