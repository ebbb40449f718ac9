package io.pricemill.standalone.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTableTest {
    @Test
    void columnsLineUpWithWideLettersAndLongCellsWrap() {
        String text = new TextTable()
                .row("샤넬 No5", "a")
                .row("Chanel", "word ".repeat(11))
                .text("");

        assertThat(text.lines())
                .containsExactly("샤넬 No5  a", "Chanel    " + "word ".repeat(9).strip(), "          word word");
    }

    @Test
    void shopTextCannotSteerTheTerminal() {
        String rightToLeft = Character.toString(0x202E);

        assertThat(new TextTable()
                        .row("Fig\033[2J\r\nOak" + rightToLeft + "lm 05")
                        .text(""))
                .isEqualTo("Fig [2J Oaklm 05\n");
    }

    @Test
    void anOffersNameStaysOneWordInAShell() {
        assertThat(Shell.quoted("alder:gid://shop/12")).isEqualTo("alder:gid://shop/12");
        assertThat(Shell.quoted("alder:it's $(new)")).isEqualTo("'alder:it'\\''s $(new)'");
    }
}
