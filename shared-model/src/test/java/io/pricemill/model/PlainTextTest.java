package io.pricemill.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTextTest {
    @ParameterizedTest
    @ValueSource(ints = {0x202a, 0x202e, 0x2066, 0x2069})
    void aDirectionControlIsDropped(int control) {
        String mark = Character.toString(control);

        assertThat(PlainText.oneLine("Fi" + mark + "g " + mark + " 50 ml", 100)).isEqualTo("Fig 50 ml");
    }

    /** A leading tab, which is taken off, sends the text through the patterns. */
    @Test
    void everyCharacterComesOutTheSameWhetherOrNotTheTextLooksTidy() {
        for (int letter = 0; letter <= Character.MAX_VALUE; letter++) {
            String text = "a " + (char) letter + "b";

            assertThat(PlainText.oneLine(text, 100)).isEqualTo(PlainText.oneLine("\t" + text, 100));
        }
    }
}
