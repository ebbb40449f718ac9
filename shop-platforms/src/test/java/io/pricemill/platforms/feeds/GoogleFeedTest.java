package io.pricemill.platforms.feeds;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Recordings;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoogleFeedTest extends FeedContract {

    private static final String FIG = "7 | Fig, dried | 1234.50 | - | EUR | IN_STOCK";

    @Override
    protected Platform platform() {
        return new GoogleFeed();
    }

    @Override
    String header() {
        return "id\ttitle\tprice";
    }

    @ParameterizedTest
    @CsvSource({
        "chitralhive.xml, 100, 549, PKR",
        "hardlifeapparel.xml.gz, 317, 75, USD",
        "petsstore.tsv, 381, 59500, ARS",
        "tapgiving.tsv, 3, 4.5, USD"
    })
    void aRecordedFeedIsReadWhole(String name, int count, String firstPrice, String currency) {
        Reading reading = read(Recordings.bytes("feeds/google-" + name), null);

        assertThat(reading.malformed()).isEmpty();
        assertThat(offers(reading)).hasSize(count).extracting(Offer::currency).containsOnly(currency);
        assertThat(offers(reading).get(0).price()).isEqualByComparingTo(firstPrice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id\ttitle\tprice\tavailability\n7\tFig, dried\t1234.50 EUR\tin_stock",
                "\uFEFFID,Title,Price,Availability\r\n7,\"Fig, dried\",\"1,234.50 EUR\",In Stock\r\n",
                "sep=;\nid;title;price;availability\n7;Fig, dried;1.234,50 €;in stock\n;;;\n",
                "Our feed\n\ng:price|g:id|g:title|g:availability\r\rEUR 1234.5|7|Fig, dried|IN_STOCK",
                "id,title,price,currency,availability,\n=\"7\", \"Fig, dried\" ,1234.5,eur,in stock,"
            })
    void aTableReadsAlikeHoweverItWasSaved(String saved) {
        assertThat(summaries(read(saved))).containsExactly(FIG);
    }

    @Test
    void aSpreadsheetsUnicodeTextIsRead() {
        String table = "\uFEFFid\ttitle\tprice\tavailability\r\n7\t\"Fig, dried\"\t1234.50 EUR\tin stock\r\n";

        assertThat(summaries(read(table.getBytes(StandardCharsets.UTF_16LE), null)))
                .containsExactly(FIG);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,title,price/7,Fig, dried,5 EUR    | in quotes
            id,title,price/7,"Fig,5 EUR/8,Oak,6  | starts with a quote
            id,title,price,Price/7,Fig,5,6       | two price columns
            id,title,price/8.80123E+12,Fig,5 EUR | rounded
            id,title,link/7,Fig,x                | no price column
            """)
    void whatIsAmbiguousIsNamedAndNotGuessed(String table, String cause) {
        Reading reading = read(table.replace('/', '\n'));

        assertThat(offers(reading)).isEmpty();
        assertThat(reading.malformed().get(0).problem()).contains(cause);
    }

    @Test
    void aShippingPriceIsNotTheItems() {
        assertThat(summaries(read("""
                <rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title><item>
                <g:shipping><g:price>4 EUR</g:price></g:shipping><g:id>7</g:id><title>Fig & Oak</title>
                <g:price>10.00 EUR</g:price><g:sale_price>8.00 EUR</g:sale_price></item></channel></rss>
                """))).containsExactly("7 | Fig & Oak | 8.00 | 10.00 | EUR | UNKNOWN");
    }

    @Test
    void xmlThatStopsEarlyCutsTheRunOff() {
        MemoryShop shop = new MemoryShop().serve(MemoryShop.ORIGIN, """
                <rss><channel><item><id>1</id><title>Fig</title><price>10 EUR</price></item>
                <item><id>2</id><title>Oak</title><price>12""");

        assertThatThrownBy(() -> platform().list(shop)).hasMessageContaining("stops before its end");
        assertThat(offers(shop.read(platform()))).extracting(Offer::id).containsExactly("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,299.00 USD,", "12,50 EUR,", "1,299.00 USD", "12,000,"})
    void aPriceSplitAtItsCommaIsMalformed(String cells) {
        Reading reading = read("id,title,price,brand\n1,Fig," + cells + "\n2,Tea,5.00 USD,\n");

        assertThat(offers(reading))
                .singleElement()
                .satisfies(offer -> assertThat(offer.id()).isEqualTo("2"));
        assertThat(reading.malformed().get(0).problem()).contains("line 2", "quotes");
    }

    @Test
    void thePartNumberIsReadUnlessASpreadsheetRoundedIt() {
        assertThat(offers(read("id,title,price,mpn\n1,Fig,5 EUR,F-50\n2,Oak,6 EUR,8.85909E+11\n")))
                .extracting(Offer::mpn)
                .containsExactly("F-50", null);
    }
}
