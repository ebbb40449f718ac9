package io.pricemill.monitor.review;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.Coded;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.Fingerprint;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Redirect;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds products, and reads why each offer is in its own. */
record ProductFinder(JdbcClient jdbc, Catalogue catalogue, List<CorrectionRequest> pending) {

    /** What the query names exactly comes first, and then the products with the most offers that match. */
    List<ProductEvidence> search(String query, int limit) {
        Set<Long> ids = new LinkedHashSet<>();
        if (query.matches("[0-9]{1,18}")) {
            ids.add(current(Long.parseLong(query)));
        }
        OfferName.parse(query)
                .ifPresent(name -> catalogue
                        .offers(List.of(name))
                        .values()
                        .forEach(offer -> ids.add(Long.valueOf(offer.product()))));
        ids.addAll(matching(query, limit));
        return withEvidence(List.copyOf(ids)).stream().limit(limit).toList();
    }

    private long current(long id) {
        return catalogue.redirects(List.of(id)).stream()
                .map(Redirect::to)
                .findFirst()
                .orElse(id);
    }

    private List<Long> matching(String query, int limit) {
        List<String> patterns = Stream.of(query.split(" ", -1))
                .map(word -> "%" + word.replaceAll("[\\\\%_]", "\\\\$0") + "%")
                .toList();
        return jdbc.sql("""
                select product from matcher.catalogue_offers
                where ltrim(gtin, '0') = ltrim(?, '0')
                   or lower(concat_ws(' ', brand, title)) like all (array(select lower(unnest(?::text[]))))
                group by product order by count(*) desc, product limit ?
                """)
                .params(query, Columns.array(patterns), limit)
                .query((row, number) -> row.getLong("product"))
                .list();
    }

    private List<ProductEvidence> withEvidence(List<Long> ids) {
        Map<OfferName, ProductEvidence.Link> links = jdbc
                .sql("""
                select shop, id, partner_shop, partner_id, basis, reason from matcher.catalogue_offers
                where product = any(?) and basis is not null
                """)
                .param(ids.stream().mapToLong(Long::longValue).toArray())
                .query((row, number) -> Map.entry(OfferRows.name(row, ""), link(row)))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        return catalogue.products(ids).stream()
                .map(product -> describe(product, links))
                .sorted(Comparator.comparingInt(product -> ids.indexOf(product.product())))
                .toList();
    }

    private ProductEvidence describe(Product product, Map<OfferName, ProductEvidence.Link> links) {
        List<OfferName> names = product.offers().stream().map(ShopOffer::name).toList();
        List<ProductEvidence.Member> members = product.offers().stream()
                .map(offer -> new ProductEvidence.Member(
                        ReviewedOffer.of(offer), links.get(offer.name()), isPending(offer.name())))
                .toList();
        return new ProductEvidence(
                Long.parseLong(product.id()), product.title(), Fingerprint.of(List.of(names)), members);
    }

    private boolean isPending(OfferName offer) {
        return pending.stream().anyMatch(request -> request.namesAnyOf(List.of(offer)));
    }

    private static ProductEvidence.Link link(ResultSet row) throws SQLException {
        return new ProductEvidence.Link(
                OfferRows.name(row, "partner_").toString(),
                Coded.parse(Evidence.Kind.class, row.getString("basis")),
                row.getString("reason"));
    }
}
