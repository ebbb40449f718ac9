package io.pricemill.monitor.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagingTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            0,          100, ,
            0,          101, ,                   /?offset=100
            30,         250, /?offset=0,         /?offset=130
            200,        250, /?offset=100,
            2147483647, 250, /?offset=2147483547,
            """)
    void linksOnlyToPagesOnEitherSide(int offset, int total, String previous, String next) {
        var paging = new Paging("/", offset, 100, total);

        assertThat(paging.previous()).isEqualTo(previous);
        assertThat(paging.next()).isEqualTo(next);
    }
}
