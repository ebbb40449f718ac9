package io.pricemill.monitor.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.OfferRows;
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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the matcher's doubts, in the order of the {@code review} command. */
record DoubtList(JdbcClient jdbc, Catalogue catalogue, List<CorrectionRequest> pending, DoubtValues values) {
    private static final String ALL = """
            select *, (select count(*) from matcher.catalogue_offers where product = first_product) as first_offers,
                (select count(*) from matcher.catalogue_offers where product = second_product) as second_offers
            from matcher.catalogue_doubts order by first_shop, first_id, second_shop, second_id
            """;

    /** A doubt and its two products. A merge or a split that touches either makes it another row. */
    record Row(Doubt doubt, Side first, Side second) {}

    record Side(long product, int offers) {}

    DoubtPage page(int offset, int limit, Instant now) {
        List<Row> rows = jdbc.sql(ALL).query(DoubtList::row).list();
        List<Row> ranked = values.rank(
                rows,
                catalogue.shops(),
                now,
                some -> stakes(some, now).stream().map(Stakes::value).toList());
        List<Row> shown = ranked.stream().skip(offset).limit(limit).toList();
        return new DoubtPage(
                rows.size(), offset, stakes(shown, now).stream().map(this::pair).toList());
    }

    private List<Stakes> stakes(List<Row> rows, Instant now) {
        List<Long> ids = rows.stream()
                .flatMap(row -> Stream.of(row.first().product(), row.second().product()))
                .toList();
        Map<Long, Product> products = catalogue.products(ids).stream()
                .collect(toMap(product -> Long.valueOf(product.id()), product -> product));
        return rows.stream()
                .map(row -> new Stakes(
                        row.doubt(),
                        requireNonNull(products.get(row.first().product())),
                        requireNonNull(products.get(row.second().product())),
                        now))
                .toList();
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
        var pair = new OfferPair(OfferRows.name(row, "first_"), OfferRows.name(row, "second_"));
        return new Row(
                new Doubt(pair, row.getDouble("score"), row.getString("reason")),
                new Side(row.getLong("first_product"), row.getInt("first_offers")),
                new Side(row.getLong("second_product"), row.getInt("second_offers")));
    }
}
