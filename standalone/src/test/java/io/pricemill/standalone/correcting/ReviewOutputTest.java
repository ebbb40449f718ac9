package io.pricemill.standalone.correcting;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.matcher.desk.Question;
import io.pricemill.matcher.grouping.Worth;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.standalone.export.Format;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewOutputTest {
    private static final Question QUESTION = new Question(
            side("alder", "it's 1", "4", "=SUM(A1) Fig\033[2J"),
            side("birch", "gid:7", "9", "무화과"),
            "similar name",
            new Worth(0.4, 1, 0.25));

    private final StringWriter out = new StringWriter();

    @Test
    void aPairIsSideBySideWithCommandsThatCanBePasted() throws IOException {
        ReviewOutput.writeText(List.of(QUESTION), 3, new Installation.Commands("./pricemill", "--data prices"), out);

        assertThat(out.toString()).isEqualTo("""
                1. About 40% likely; lowest prices 25% apart; 1 shop more to compare
                   offer    alder:it's 1      birch:gid:7
                   title    =SUM(A1) Fig [2J  무화과
                   price    10.00 USD         10.00 USD
                   product  4                 9
                   sold by  alder             birch
                   Evidence:  similar name
                   Same:      ./pricemill merge 'alder:it'\\''s 1' birch:gid:7 --data prices
                   Different: ./pricemill split 'alder:it'\\''s 1' birch:gid:7 --data prices

                1 of 3 doubtful pairs. --limit N shows more.
                """);
    }

    @Test
    void aTitleIsNoFormulaInCsv() throws IOException {
        Format.CSV.write(ReviewOutput.COLUMNS, List.of(QUESTION).iterator(), out);

        assertThat(out.toString()).contains(",'=SUM(A1)").endsWith(",0.280,0.400,0.250,1,similar name\n");
    }

    private static Question.Side side(String shop, String id, String product, String title) {
        var offer =
                new Offer(id, title, null, null, null, BigDecimal.TEN, null, "USD", Availability.IN_STOCK, null, null);
        var held = new ShopOffer(shop, product, offer, Instant.EPOCH, null, null);
        return new Question.Side(held, new Product(product, List.of(held)));
    }
}
