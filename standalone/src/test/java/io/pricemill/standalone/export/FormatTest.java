package io.pricemill.standalone.export;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.codec.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private static final List<Column<String>> COLUMNS = List.of(
            new Column<>("title", title -> title),
            new Column<>("price", title -> new BigDecimal("12.50")),
            new Column<>("brand", title -> null),
            new Column<>("offers", title -> 2));

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "\tx", " =1", "＝1"})
    void textThatASpreadsheetWouldRunGetsAnApostropheInCsvOnly(String title) throws IOException {
        assertThat(written(Format.CSV, title)).contains("'" + title);
        assertThat(Json.MAPPER
                        .readTree(written(Format.JSONL, title))
                        .get("title")
                        .asString())
                .isEqualTo(title);
    }

    @Test
    void csvHasAHeaderAndQuotesWhatNeedsIt() throws IOException {
        assertThat(written(Format.CSV, "향수, 5\"")).isEqualTo("title,price,brand,offers\n\"향수, 5\"\"\",12.50,,2\n");
    }

    @Test
    void jsonLinesKeepNullsAndExactPrices() throws IOException {
        assertThat(written(Format.JSONL, "Fig"))
                .isEqualTo("{\"title\":\"Fig\",\"price\":\"12.50\",\"brand\":null,\"offers\":2}\n");
    }

    private static String written(Format format, String title) throws IOException {
        var out = new StringWriter();
        format.write(COLUMNS, List.of(title).iterator(), out);
        return out.toString();
    }
}
