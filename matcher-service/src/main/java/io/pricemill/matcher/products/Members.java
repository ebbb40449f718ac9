package io.pricemill.matcher.products;

import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.kit.sql.Columns;
import io.pricemill.matcher.grouping.Member;
import io.pricemill.matcher.grouping.Standing;
import io.pricemill.model.Coded;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Looks up which offers are in which products. */
public final class Members {
    private static final String SELECT =
            "select shop, id, product, partner_shop, partner_id, basis, reason from offers ";

    private final JdbcClient jdbc;

    public Members(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Leaves out offers that are in no product. */
    public Map<OfferName, Long> productsOf(Collection<OfferName> offers) {
        Map<OfferName, Long> products = new HashMap<>();
        // Shop by shop the index is walked once. Joined to a list of pairs, the whole table would be read.
        OfferName.idsByShop(offers)
                .forEach((shop, ids) -> jdbc.sql(
                                "select id, product from offers where shop = ? and id = any(?) and product is not null")
                        .params(shop, Columns.array(ids))
                        .query(row -> {
                            products.put(new OfferName(shop, row.getString("id")), row.getLong("product"));
                        }));
        return products;
    }

    public List<Member> in(Collection<Long> products) {
        return jdbc.sql(SELECT + "where product = any(?::bigint[]) order by shop, id")
                .param(Rows.array(products))
                .query(Members::member)
                .list();
    }

    /** The id itself, unless it redirects. */
    public long follow(long product) {
        return jdbc.sql("select product from redirects where old_product = ?")
                .param(product)
                .query(Long.class)
                .optional()
                .orElse(product);
    }

    /** These offers, the rest of their products, and some further products. */
    Standing around(List<OfferName> offers, Collection<Long> further) {
        Set<Long> products = new HashSet<>(productsOf(offers).values());
        products.addAll(further);
        Map<OfferName, Member> members = new HashMap<>();
        in(products).forEach(member -> members.put(member.offer(), member));
        List<OfferName> arrivals =
                offers.stream().filter(offer -> !members.containsKey(offer)).toList();
        arrivals.forEach(offer -> members.put(offer, new Member(offer, null, null)));
        long lastId = jdbc.sql("select coalesce(max(id), 0) from last_product")
                .query(Long.class)
                .single();
        return new Standing(members, vacantIds(arrivals), lastId);
    }

    private Map<OfferName, Long> vacantIds(List<OfferName> arrivals) {
        Map<OfferName, Long> vacant = new HashMap<>();
        jdbc.sql("""
                select shop, id, coalesce(redirects.product, former.product) as product
                from former_offers former left join redirects on old_product = former.product
                where not exists (select from offers where product = coalesce(redirects.product, former.product))
                  and (shop, id) in
                """ + Rows.NAMES).params(Rows.arrays(arrivals)).query(row -> {
            vacant.put(OfferRows.name(row, ""), row.getLong("product"));
        });
        return vacant;
    }

    private static Member member(ResultSet row, int number) throws SQLException {
        String basis = row.getString("basis");
        Evidence evidence = basis == null
                ? null
                : new Evidence(
                        OfferRows.name(row, "partner_"),
                        Coded.parse(Evidence.Kind.class, basis),
                        row.getString("reason"));
        return new Member(OfferRows.name(row, ""), row.getLong("product"), evidence);
    }
}
