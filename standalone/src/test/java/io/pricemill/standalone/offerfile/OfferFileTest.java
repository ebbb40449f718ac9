package io.pricemill.standalone.offerfile;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.matching.Item;
import io.pricemill.model.OperatorException;
import io.pricemill.model.products.OfferName;
import io.pricemill.platforms.tables.Row;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfferFileTest {
    private static final Charset CP949 = Charset.forName("windows-949");
    private static final String KOREAN = "shop,id,title\nalder,1,삼다수 2L\n";

    @TempDir
    Path folder;

    @Test
    void everyColumnIsRead() throws IOException {
        OfferFile file = read("""
                shop,id,title,brand,mpn,gtin,price,currency,description,url
                alder,007,"Fig, 50  ml",Acme,F-50,4006381333931,12.50,usd,"Two
                lines",https://alder.example
                """);

        assertThat(file.items())
                .containsExactly(new Item(
                        new OfferName("alder", "007"),
                        "Fig, 50 ml",
                        "Acme",
                        "F-50",
                        "4006381333931",
                        new BigDecimal("12.50"),
                        "USD",
                        "Two lines"));
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop;id;title\r\nalder;1;Fig\r\n",
                "shop\tid\ttitle\ralder\t1\tFig",
                "\uFEFFsep=;\nshop;id;title\nalder;1;Fig\n",
                " Title , SHOP ,Id,\nFig, alder ,1,\n",
                "Offers in May,,\n,,\nshop,id,title\n\nalder,1,Fig\n,,\nshop,id,title\n",
                "shop,id,title,price\nalder,1,Fig\n",
                "shop,id,title,price,currency\nalder,1,Fig,0.00,\n",
                "shop,id,title,price,currency\nalder,1,Fig,N/A,-\n"
            })
    void theLayoutDoesNotMatter(String text) throws IOException {
        assertThat(read(text).items())
                .containsExactly(new Item(new OfferName("alder", "1"), "Fig", null, null, null, null, null, null));
    }

    @Test
    void aTabSeparatedTitleMayStartWithAQuote() throws IOException {
        assertThat(read("shop\tid\ttitle\na\t1\tFig\na\t2\t\"Big\" Oak\n").items())
                .extracting(Item::title)
                .containsExactly("Fig", "\"Big\" Oak");
    }

    @Test
    void otherEncodingsAreReadByTheirMarkOrWhenNamed() throws IOException {
        List<Item> expected = read(KOREAN).items();

        assertThat(read(("\uFEFF" + KOREAN).getBytes(UTF_16LE), UTF_8).items()).isEqualTo(expected);
        assertThat(read(KOREAN.getBytes(CP949), CP949).items()).isEqualTo(expected);
        assertThatThrownBy(() -> read(KOREAN.getBytes(CP949), UTF_8))
                .hasMessageContainingAll("line 2", "--encoding cp949");
        assertThatThrownBy(() -> read(KOREAN.getBytes(UTF_16LE), UTF_8)).hasMessageContaining("--encoding utf-16le");
    }

    @Test
    void idsStayAsWrittenAndOnlyGuardsAreTakenOff() throws IOException {
        List<Item> items = read("""
                shop,id,title
                a,'-5,'+Fig
                a,"=""007\""",'Tis Fig
                a,x  y,Fig
                a,x y,Fig
                b,x y,Fig
                """).items();

        assertThat(items).extracting(item -> item.key().id()).containsExactly("-5", "007", "x  y", "x y", "x y");
        assertThat(items).extracting(Item::title).startsWith("+Fig", "'Tis Fig");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.299,00    | eur |       | 1299.00 | EUR
            $12.50      | CAD |       | 12.50   | CAD
            3,400원     |     |       | 3400    | KRW
            3.400       | KRW |       | 3400    | KRW
            3400        | 원  |       | 3400    | KRW
            1 299,5 €   |     |       | 1299.5  | EUR
            １２．５０  | USD |       | 12.50   | USD
            3.400E+03   | KRW |       | 3400    | KRW
            $1,299      | USD | 9.99  | 1299    | USD
            1.299       | USD | 9.99  | 1.299   | USD
            1.299       | EUR | 9,99  | 1299    | EUR
            """)
    void pricesAreReadAsPeopleWriteThem(String price, String currency, String later, BigDecimal amount, String code)
            throws IOException {
        String text = "shop;id;title;price;currency\na;1;Fig;%s;%s\na;2;Oak;%s;\n".formatted(price, currency, later);

        Item item = read(text.replace("null", "")).items().get(0);

        assertThat(item.price()).isEqualTo(amount);
        assertThat(item.currency()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12345678905        | 012345678905  | leading zeros
            1234565            | 01234565      | leading zeros
            4.00638E+12        |               | rounded the gtin
            4,00638E+12        |               | rounded the gtin
            4.006381333931E+12 | 4006381333931 |
            4006381333931.0    | 4006381333931 |
            """)
    void aBarcodeThatWasTakenForANumberIsMendedOrLeftOut(String cell, String gtin, String cause) throws IOException {
        OfferFile file = read("shop;id;title;gtin\na;1;Fig;%1$s\na;2;Oak;%1$s\n".formatted(cell));

        assertThat(file.items().get(0).gtin()).isEqualTo(gtin);
        assertThat(file.warnings())
                .hasSize(cause == null ? 0 : 1)
                .allSatisfy(warning -> assertThat(warning).contains("line 2 and 1 more", cause));
    }

    @Test
    void aRoundedPartNumberIsLeftOut() throws IOException {
        OfferFile file = read("shop,id,title,mpn\na,1,Fig,8.85909E+11\n");

        assertThat(file.items().get(0).mpn()).isNull();
        assertThat(file.warnings()).singleElement().asString().contains("rounded the mpn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /                                        | it is empty
            a,1,Fig                                  | no header row
            shop,id,name/a,1,Fig                     | the column title is missing
            shop,id,title,ID/a,1,Fig,2               | two id columns
            shop,id,title/a,1,"F/ig"//a,1,Oak        | line 5: the id "1" of shop "a" is repeated from line 2
            shop,id,title/a,1E+12,Fig/a,1E+12,Oak    | A spreadsheet has rounded it
            shop,id,title/,1,Fig                     | line 2: the shop is empty
            shop,id,title/a,,Fig                     | line 2: the id is empty
            shop,id,title/a,1,Fig, large             | line 2: it has 4 cells under 3 headings
            shop,id,title/a,1,"Fig/a,2,Oak           | line 2: a cell starts with a quote
            shop,id,title,price/a,1,Fig,call us      | line 2: "call us" is not a usable price. Write one such as 12.50, or leave it empty
            shop,id,title,price/a,1,Fig,-5           | line 2: "-5" is not a usable price
            shop;id;title;price/a;1;Fig;1.299        | line 2: the price "1.299" could hold either
            shop,id,title,currency/a,1,Fig,bananas   | line 2: "bananas" is not a currency
            """)
    void aFlawIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("offers.csv", message);
    }

    @Test
    void severalFlawsAreNamedAtOnceButNotThousands() {
        assertThatThrownBy(() -> read("shop,id,title\n" + "a,,Fig\n".repeat(5000)))
                .hasMessageContainingAll("line 2:", "line 11:", "There are more")
                .hasMessageNotContaining("line 12:");
    }

    @Test
    void aWorkbookOrAFileOverTheLimitIsRefused() throws IOException {
        assertThatThrownBy(() -> read("PK\3\4")).hasMessageContaining("Save the sheet as CSV");

        Path huge = folder.resolve("huge.csv");
        try (var sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(2001L << 20);
        }
        assertThatThrownBy(() -> OfferFile.read(huge, UTF_8))
                .hasMessageEndingWith("huge.csv: it holds more than the limit of 2000 MiB.");
    }

    @Test
    void readingStopsAtTheFirstOfferOverTheLimit() {
        var rows = new OfferRows(',', 1);
        rows.add(new Row(2, Map.of("shop", "a", "id", "1"), null));

        assertThatThrownBy(() -> rows.add(new Row(3, Map.of("shop", "a", "id", "2"), null)))
                .hasMessageContaining("limit of 1 offers");
    }

    private OfferFile read(String text) throws IOException {
        return read(text.getBytes(UTF_8), UTF_8);
    }

    private OfferFile read(byte[] bytes, Charset charset) throws IOException {
        return OfferFile.read(Files.write(folder.resolve("offers.csv"), bytes), charset);
    }
}
