package io.pricemill.platforms.feeds;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Recordings;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class NaverEpTest extends FeedContract {

    private static final String FEED = "id\ttitle\tprice_pc\tnormal_price\n7\t똠얌 쌀\t12000\t15000\n";

    @Override
    protected Platform platform() {
        return new NaverEp();
    }

    @Override
    String header() {
        return "id\ttitle\tprice_pc";
    }

    @Test
    void aRecordedTableIsReadWhole() {
        Reading reading = read(Recordings.bytes("feeds/naver-ep-fields-travel-agency.csv.gz"), null);

        // One row has a link in place of its price.
        assertThat(reading.malformed()).extracting(Reading.Malformed::listing).containsExactly("CIP1235");
        assertThat(offers(reading)).hasSize(1886);
        assertThat(offers(reading).get(0).price()).isEqualByComparingTo("979000");
    }

    @Test
    void eucKrIsTheWiderSetThatBrowsersMeanByIt() {
        assertThat(summaries(read(FEED.getBytes(Charset.forName("windows-949")), "text/plain; charset=euc-kr")))
                .containsExactly("7 | 똠얌 쌀 | 12000 | 15000 | KRW | IN_STOCK");
    }

    @Test
    void anUndeclaredEncodingIsNamedAsTheCause() {
        Reading reading = read(FEED.getBytes(Charset.forName("windows-949")), null);

        assertThat(offers(reading)).isEmpty();
        assertThat(reading.malformed().get(0).problem()).contains("line 2", "--encoding");
    }

    @Test
    void theModelNumberIsBothSkuAndPartNumber() {
        Offer offer = offers(read("id\ttitle\tprice_pc\tmodel_number\n7\tFig\t12000\tF-50\n"))
                .get(0);

        assertThat(offer).extracting(Offer::sku, Offer::mpn).containsExactly("F-50", "F-50");
    }
}
