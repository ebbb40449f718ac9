package io.pricemill.standalone.offerfile;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.matcher.imports.Naming;
import io.pricemill.model.OperatorException;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryFileTest {
    private static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");
    private static final ZoneId SEOUL = ZoneId.of("Asia/Seoul");
    private static final String HEADER = "shop;id;at;price;currency;availability\n";

    @TempDir
    private Path folder;

    private HistoryDialect dialect = new HistoryDialect(UTF_8, SEOUL, null, null, null, null);

    @Test
    void aSpreadsheetsFileSaysWhatACleanOneDoes() throws IOException {
        List<PricePoint> clean = points("""
                shop,id,at,price,list_price,currency,availability
                alder,'-41,2024-01-31T15:00:00Z,1299.50,1500.00,EUR,in_stock
                alder,'-41,2024-02-13T09:30:00Z,1234.00,,EUR,out_of_stock
                """);
        Path saved = Files.writeString(folder.resolve("saved.csv"), """
                My prices\r
                \r
                Store\tProduct ID\tDate\tTime\tPrice\tRegular price\tIn stock\r
                alder\t-41\t13/02/2024\t6:30 PM\t€1.234\t\tNo\r
                \t\t\r
                alder\t-41\t01/02/2024\t\t1.299,50 €\t1.500,00 €\tYes\r
                """, UTF_16);

        assertThat(HistoryFile.read(saved, dialect, NOW).series().get(0).rows()).isEqualTo(clean);
        assertThat(clean.get(0))
                .isEqualTo(new PricePoint(
                        "alder",
                        "-41",
                        Instant.parse("2024-01-31T15:00:00Z"),
                        new BigDecimal("1299.50"),
                        new BigDecimal("1500.00"),
                        "EUR",
                        Availability.IN_STOCK));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-01-31                      | 2024-01-30T15:00:00Z
            20240131                        | 2024-01-30T15:00:00Z
            31-Jan-24                       | 2024-01-30T15:00:00Z
            January 31st, 2024              | 2024-01-30T15:00:00Z
            01.02.2024                      | 2024-01-31T15:00:00Z
            1/31/24 12:05 AM                | 2024-01-30T15:05:00Z
            2024. 1. 31. 오후 6:30:00        | 2024-01-31T09:30:00Z
            2024년 1월 31일                  | 2024-01-30T15:00:00Z
            2024-01-31 18:30:00-05          | 2024-01-31T23:30:00Z
            2024-01-31T18:30:00.123456789Z  | 2024-01-31T18:30:00.123456Z
            Wed, 31 Jan 2024 18:30:00 GMT   | 2024-01-31T18:30:00Z
            45322,75                        | 2024-01-31T09:00:00Z
            1706725800                      | 2024-01-31T18:30:00Z
            1706725800.25                   | 2024-01-31T18:30:00.25Z
            1706725800250                   | 2024-01-31T18:30:00.25Z
            31.01.24                        | 2024-01-30T15:00:00Z
            24.01.31                        | 2024-01-30T15:00:00Z
            """)
    void readsADateInTheSchedulesZoneUnlessItHasItsOwn(String cell, Instant expected) throws IOException {
        assertThat(points(HEADER + "alder;1;" + cell + ";5"))
                .map(PricePoint::at)
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            alder;1;01/02/2024;5          | "01/02/2024" could be 2024-02-01 or 2024-01-02. Add --date-order
            alder;1;13.02.24;5            | "13.02.24" could be 2024-02-13 or 2013-02-24
            alder;1;2024-02-30;5          | "2024-02-30" is not a date
            alder;1;2024-02-01 25:00;5    | is not a date
            alder;1;2062-02-01;5          | in the future
            alder;1;2024-02-01;1.234      | "1.234" could hold either thousands or decimals. Add --decimal-mark
            alder;1;2024-02-01;-5         | "-5"
            alder;1;2024-02-01;           | the price is empty
            alder;4.5E+13;2024-02-01;5    | rounded the id to "4.5E+13"
            alder;1;2024-02-01;5;;maybe   | "maybe" is not an availability
            alder;1;2024-02-01;€5;USD     | "€5" is not in the row's currency, USD
            alder;1;2023-01-01;6          | line 2 has another price
            """)
    void refusesWhatIsAmbiguousOrWrongWithItsLineAndValue(String row, String words) {
        assertThatThrownBy(() -> points(HEADER + "alder;1;2023-01-01;5\n" + row))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("line 3: ", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Shop,ID,Date (UTC),Price (€)           | 2024-01-31,12.5                 | 2024-01-31T00:00Z,12.50,,EUR,
            shop,id,date (utc+1),price             | 2024-01-31,12.5                 | 2024-01-30T23:00Z,12.50,,,
            Shop,ID,Date,Time (UTC),Price (in CAD) | 2024-01-31,9:00,$12.5           | 2024-01-31T09:00Z,12.50,,CAD,
            Shop,ID,Date (day),Price (incl. VAT)   | 2024-01-31,12.989999999999998   | 2024-01-31,12.99,,,
            shop,id,date,price,sale_price,stock    | 2024-01-31,12.5,9.5,3.0         | 2024-01-31,9.50,12.50,,in_stock
            shop,id,date,price,sale_price,stock    | 2024-01-31,12.5,,-2             | 2024-01-31,12.50,,,out_of_stock
            쇼핑몰,상품번호,날짜,가격(원),재고       | 2024-01-31,"12,500",품절        | 2024-01-31,12500,,KRW,out_of_stock
            """)
    void headingsAndCellsMeanWhatTheySay(String header, String row, String clean) throws IOException {
        assertThat(points(header + "\nalder,1," + row))
                .isEqualTo(points("shop,id,at,price,list_price,currency,availability\nalder,1," + clean))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shop,id,date,Price (cents)    | "Price (cents)" is not in major units
            shop,id,Date (CST),price      | "Date (CST)" abbreviates its zone
            shop,id,date,price,product_id | the columns id and product_id, and id may only number the rows
            """)
    void aHeaderThatWouldBeMisreadIsRefused(String header, String words) {
        assertThatThrownBy(() -> points(header + "\nalder,1,2024-01-31,1250")).hasMessageContaining(words);
    }

    @Test
    void datesInBothOrdersSettleNothing() {
        assertThatThrownBy(() -> points(HEADER + "alder;1;13/01/2024;5\nalder;1;01/14/2024;5"))
                .hasMessageContaining("different orders");
    }

    @Test
    void optionsSayWhatTheFileDoesNot() throws IOException {
        dialect = new HistoryDialect(UTF_8, SEOUL, DateOrder.MDY, DecimalMark.COMMA, "birch", "EUR");

        HistoryFile file = read("sku,date,price,stock\nFIG,01/02/2024,1.234,3\nFIG,01/03/2024,,sold out");

        assertThat(file.naming()).isEqualTo(Naming.SKU);
        assertThat(file.series().get(0).rows())
                .singleElement()
                .returns("birch", PricePoint::shop)
                .returns(Instant.parse("2024-01-01T15:00:00Z"), PricePoint::at)
                .returns(new BigDecimal("1234.00"), PricePoint::price)
                .returns("EUR", PricePoint::currency);
        assertThat(file.warnings()).singleElement().asString().startsWith("line 3: ");
    }

    private List<PricePoint> points(String text) throws IOException {
        return read(text).series().stream()
                .flatMap(each -> each.rows().stream())
                .toList();
    }

    private HistoryFile read(String text) throws IOException {
        return HistoryFile.read(Files.writeString(folder.resolve("history.csv"), text), dialect, NOW);
    }
}
