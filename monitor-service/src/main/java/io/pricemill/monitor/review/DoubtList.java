package io.pricemill.monitor.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.Fingerprint;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import io.pricemill.model.products.Stakes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the matcher's doubts, in the order of the {@code review} command. */
record DoubtList(JdbcClient jdbc, Catalogue catalogue, List<CorrectionRequest> pending) {

    private record Row(Doubt doubt, long firstProduct, long secondProduct) {}

    private record Ranked(Stakes stakes, double value) {}

    DoubtPage page(int offset, int limit, Instant now) {
        List<Row> rows = jdbc.sql(
                        "select * from matcher.catalogue_doubts order by first_shop, first_id, second_shop, second_id")
                .query(DoubtList::row)
                .list();
        List<Long> ids = rows.stream()
                .flatMap(row -> Stream.of(row.firstProduct(), row.secondProduct()))
                .toList();
        Map<Long, Product> products = catalogue.products(ids).stream()
                .collect(toMap(product -> Long.valueOf(product.id()), product -> product));
        List<DoubtPage.Pair> shown = rows.stream()
                .map(row -> new Stakes(
                        row.doubt(),
                        requireNonNull(products.get(row.firstProduct())),
                        requireNonNull(products.get(row.secondProduct())),
                        now))
                .map(stakes -> new Ranked(stakes, stakes.value()))
                .sorted(Comparator.comparingDouble(ranked -> -ranked.value()))
                .skip(offset)
                .limit(limit)
                .map(ranked -> pair(ranked.stakes()))
                .toList();
        return new DoubtPage(rows.size(), offset, shown);
    }

    private DoubtPage.Pair pair(Stakes stakes) {
        Doubt doubt = stakes.doubt();
        List<OfferName> one = names(stakes.one());
        List<OfferName> other = names(stakes.other());
        return new DoubtPage.Pair(
                side(doubt.pair().first(), stakes.one()),
                side(doubt.pair().second(), stakes.other()),
                doubt.text(),
                stakes.likelihood(),
                Fingerprint.of(List.of(one, other)),
                pending.stream().anyMatch(request -> request.namesAnyOf(one) && request.namesAnyOf(other)));
    }

    private static DoubtPage.Side side(OfferName doubted, Product product) {
        int index = names(product).indexOf(doubted);
        List<ReviewedOffer> others =
                new ArrayList<>(product.offers().stream().map(ReviewedOffer::of).toList());
        ReviewedOffer offer = others.remove(index);
        return new DoubtPage.Side(offer, List.copyOf(others));
    }

    private static List<OfferName> names(Product product) {
        return product.offers().stream().map(ShopOffer::name).toList();
    }

    private static Row row(ResultSet row, int number) throws SQLException {
        var pair = new OfferPair(
                new OfferName(row.getString("first_shop"), row.getString("first_id")),
                new OfferName(row.getString("second_shop"), row.getString("second_id")));
        return new Row(
                new Doubt(pair, row.getDouble("score"), row.getString("reason")),
                row.getLong("first_product"),
                row.getLong("second_product"));
    }
}
