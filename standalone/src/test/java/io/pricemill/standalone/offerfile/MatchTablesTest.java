package io.pricemill.standalone.offerfile;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.Basis;
import io.pricemill.matching.Grouping;
import io.pricemill.matching.Item;
import io.pricemill.matching.Link;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchTablesTest {
    private static final Item FIG = item("alder", "007", "Fig");
    private static final Item SAME_FIG = item("birch", "=1+1", "Fig");
    private static final Item BIG_FIG = item("cedar", "a,b", "Fig, big");
    private static final Item OAK = item("cedar", "z", "@Oak");

    private final MatchTables tables = new MatchTables(
            List.of(OAK, SAME_FIG, BIG_FIG, FIG),
            new Grouping(
                    List.of(group(FIG, SAME_FIG), group(BIG_FIG), group(OAK)),
                    List.of(doubt(FIG, OAK, -0.456), doubt(FIG, BIG_FIG, 0.2))));

    @Test
    void rowsKeepTheFilesOrderAndProductsAreNumberedInTheOrderOfKeys() throws IOException {
        var out = new StringWriter();
        tables.writeProducts(out);

        assertThat(out).hasToString("""
                shop,id,product
                cedar,z,p3
                birch,'=1+1,p1
                cedar,"a,b",p2
                alder,007,p1
                """);
    }

    @Test
    void theLikeliestDoubtComesFirst() throws IOException {
        var out = new StringWriter();
        tables.writeDoubts(doubt -> "like " + doubt.pair().first(), out);

        assertThat(out).hasToString("""
                shop_a,id_a,title_a,shop_b,id_b,title_b,score,evidence
                alder,007,Fig,cedar,"a,b","Fig, big",0.2,like alder:007
                alder,007,Fig,cedar,z,'@Oak,-0.46,like alder:007
                """);
    }

    @Test
    void theSummaryCountsWhatWasDecided() {
        assertThat(tables.summary())
                .isEqualTo(
                        "4 offers from 3 shops: 3 products, 1 with more than one offer; 2 doubtful pairs left apart.");
    }

    private static Item item(String shop, String id, String title) {
        return new Item(new OfferName(shop, id), title, null, null, null, null, null, null);
    }

    private static Grouping.Group group(Item... items) {
        return new Grouping.Group(Stream.of(items).map(Item::key).toList(), List.of());
    }

    private static Link doubt(Item first, Item second, double score) {
        return new Link(new OfferPair(first.key(), second.key()), Basis.TEXT, score);
    }
}
