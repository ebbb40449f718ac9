package io.pricemill.matcher.products;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.MatcherEvent.CorrectionAnswered;
import io.pricemill.model.events.MatcherEvent.DoubtsDropped;
import io.pricemill.model.events.MatcherEvent.DoubtsRaised;
import io.pricemill.model.events.MatcherEvent.FamiliesChanged;
import io.pricemill.model.events.MatcherEvent.OfProducts;
import io.pricemill.model.events.MatcherEvent.OffersGrouped;
import io.pricemill.model.events.MatcherEvent.OffersMeasured;
import io.pricemill.model.events.MatcherEvent.ProductsRedirected;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.Kinship;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferPair;
import io.pricemill.model.products.Placement;
import io.pricemill.model.products.Redirect;
import java.util.List;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The views of the events about products. */
public final class ProductTables {
    private final JdbcClient jdbc;

    public ProductTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void apply(OfProducts event) {
        if (event instanceof OffersGrouped grouped) {
            place(grouped.placements());
        } else if (event instanceof OffersMeasured measured) {
            measure(measured.measurements());
        } else if (event instanceof ProductsRedirected redirected) {
            redirect(redirected.redirects());
        } else if (event instanceof FamiliesChanged changed) {
            relate(changed.kinships());
        } else if (event instanceof DoubtsRaised raised) {
            raise(raised.doubts());
        } else if (event instanceof CorrectionAnswered answer) {
            jdbc.sql("insert into answers (request, products, refusal) values (?, ?, ?)")
                    .param(answer.request())
                    .param(Rows.array(answer.products()))
                    .param(answer.refusal())
                    .update();
        } else if (event instanceof DoubtsDropped dropped) {
            pairs(dropped.pairs(), pair -> pair).update(jdbc, """
                    delete from doubts where (first_shop, first_id, second_shop, second_id) in (
                        select * from unnest(?::text[], ?::text[], ?::text[], ?::text[]))
                    """);
        }
    }

    private void place(List<Placement> placements) {
        Columns.of(placements)
                .add(row -> row.offer().shop())
                .add(row -> row.offer().id())
                .add(Placement::product)
                .addFrom(Placement::evidence, evidence -> evidence.partner().shop())
                .addFrom(Placement::evidence, evidence -> evidence.partner().id())
                .addFrom(Placement::evidence, Evidence::basis)
                .addFrom(Placement::evidence, Evidence::text)
                .update(jdbc, """
                        update offers
                        set product = placed.product, partner_shop = placed.partner_shop,
                            partner_id = placed.partner_id, basis = placed.basis, reason = placed.reason,
                            moved_from = coalesce(nullif(offers.product, placed.product), moved_from)
                        from unnest(?::text[], ?::text[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[])
                            as placed (shop, id, product, partner_shop, partner_id, basis, reason)
                        where offers.shop = placed.shop and offers.id = placed.id
                        """);
        follow(placements);
    }

    /** What placements do outside the table of offers. */
    public void follow(List<Placement> placements) {
        Columns.of(placements)
                .add(row -> row.offer().shop())
                .add(row -> row.offer().id())
                .add(Placement::product)
                .update(jdbc, """
                        update redirects set product = placed.product
                        from unnest(?::text[], ?::text[], ?::bigint[]) as placed (shop, id, product)
                        where anchor_shop = placed.shop and anchor_id = placed.id
                        """);
        Columns.of(placements).add(Placement::product).update(jdbc, """
                insert into last_product (id) select max(id) from unnest(?::bigint[]) as id
                on conflict (only_row) do update set id = greatest(last_product.id, excluded.id)
                """);
    }

    private void measure(List<Measurement> measurements) {
        Columns.of(measurements)
                .add(row -> row.offer().shop())
                .add(row -> row.offer().id())
                .add(Measurement::familyKey)
                .addFrom(Measurement::size, Size::label)
                .addFrom(Measurement::size, Size::amount)
                .addFrom(Measurement::size, Size::unit)
                .update(jdbc, """
                        update offers
                        set family_key = measured.family_key, size = measured.label,
                            size_amount = measured.amount, size_unit = measured.unit
                        from unnest(?::text[], ?::text[], ?::bigint[], ?::text[], ?::numeric[], ?::text[])
                            as measured (shop, id, family_key, label, amount, unit)
                        where offers.shop = measured.shop and offers.id = measured.id
                        """);
    }

    /** Older redirects to a retired id move on with it, so that none takes two steps. */
    private void redirect(List<Redirect> redirects) {
        Columns<Redirect> columns = Columns.of(redirects).add(Redirect::from).add(Redirect::to);
        columns.update(jdbc, """
                update redirects set product = moved.successor
                from unnest(?::bigint[], ?::bigint[]) as moved (retired, successor)
                where product = moved.retired
                """);
        columns.update(jdbc, """
                insert into redirects (old_product, product, anchor_shop, anchor_id)
                select distinct on (retired) retired, successor, shop, id
                from unnest(?::bigint[], ?::bigint[]) as moved (retired, successor)
                left join offers on product = successor and moved_from = retired
                order by retired, shop, id
                """);
    }

    private void relate(List<Kinship> kinships) {
        Columns.of(kinships)
                .add(Kinship::product)
                .update(jdbc, "delete from families where product in (select unnest(?::bigint[]))");
        Columns.of(kinships).add(Kinship::product).add(Kinship::family).update(jdbc, """
                insert into families (product, family)
                select * from unnest(?::bigint[], ?::bigint[]) as kin (product, family) where family is not null
                """);
    }

    private void raise(List<Doubt> doubts) {
        pairs(doubts, Doubt::pair).add(Doubt::score).add(Doubt::text).update(jdbc, """
                insert into doubts (first_shop, first_id, second_shop, second_id, score, reason)
                select * from unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::float8[], ?::text[])
                on conflict (first_shop, first_id, second_shop, second_id) do update
                set score = excluded.score, reason = excluded.reason
                """);
    }

    private static <T> Columns<T> pairs(List<T> rows, Function<T, OfferPair> pair) {
        return Columns.of(rows)
                .add(row -> pair.apply(row).first().shop())
                .add(row -> pair.apply(row).first().id())
                .add(row -> pair.apply(row).second().shop())
                .add(row -> pair.apply(row).second().id());
    }
}
