package io.pricemill.publisher.site;

import io.pricemill.kit.sql.Times;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The matcher's tables, changed at random in every way that a site could show, and behind the matcher's back. */
final class ShiftingCatalogue {

    static final List<String> SHOPS = List.of("alder", "birch", "cedar");

    /** Each takes the offers that it changes from the table {@code chosen}. */
    static final List<String> CHANGES = List.of(
            "update offers set title = title || ' é-' || id where (shop, id) in (table chosen)",
            "update offers set brand = 'Other ' || id, url = null where (shop, id) in (table chosen)",
            "update offers set image = 'https://i.example/' || id, list_price = 500 where (shop, id) in (table chosen)",
            "update offers set size = '9 ml', size_amount = 9 where (shop, id) in (table chosen)",
            "update offers set product = product + 1 where (shop, id) in (table chosen)",
            """
            update offers set unseen_in = run, last_seen_at = seen_at - interval '2 days' from shops
            where shops.shop = offers.shop and (offers.shop, id) in (table chosen)""",
            """
            with gone as (delete from offers where (shop, id) in (table chosen) returning shop, id, product)
            insert into former_offers table gone""",
            "insert into redirects select min(product), max(product) from former_offers having count(*) > 0 on conflict do nothing",
            "delete from families where product in (select product from offers join chosen using (shop, id))",
            "insert into offers (shop, id, title, price, currency, availability, product) select shop, 'n' || id, 'New', 5, 'USD', 'in_stock', product + 200 from offers join chosen using (shop, id)",
            "delete from history where run > 3 and (shop, id) in (table chosen)",
            "update history set price = price + 7 where (shop, id) in (table chosen)",
            "update history set at = at - interval '1 hour' where run = 1 and (shop, id) in (table chosen)",
            "insert into wild_prices select shop, id, max(run) from history join chosen using (shop, id) group by shop, id on conflict do nothing",
            "update wild_prices wild set confirmed_in = shops.run, confirmed_at = seen_at from shops where shops.shop = wild.shop",
            "insert into imported_history select shop, id, '2026-01-01Z', 300, null, null, 'in_stock', false, '{}' from chosen",
            "update imported_history set price = 2");

    private final JdbcClient jdbc;
    private final Random random;
    private long run;

    ShiftingCatalogue(DataSource matcherSchema, Random random, Instant start) {
        this.random = random;
        jdbc = JdbcClient.create(matcherSchema);
        Flyway.configure()
                .dataSource(matcherSchema)
                .schemas("matcher")
                .locations("classpath:db/kit", "filesystem:../matcher-service/src/main/resources/db/matcher")
                .load()
                .migrate();
        jdbc.sql("create table chosen (shop text collate \"C\", id text collate \"C\")")
                .update();
        jdbc.sql("insert into families select n, n / 3 from generate_series(1, 60) n")
                .update();
        for (String shop : SHOPS) {
            jdbc.sql("""
                    insert into offers (shop, id, title, brand, price, currency, availability, url, product, size, size_amount, size_unit)
                    select :shop, n, 'Soap "' || n || '" 비누', 'Suds ' || n % 5, 100 + n, :currency, 'in_stock',
                           'https://shop.example/' || n, n + :shift, '50 ml', 50, 'ml'
                    from generate_series(1, 60) n
                    """)
                    .param("shop", shop)
                    .param("currency", shop.equals("cedar") ? "EUR" : "USD")
                    .param("shift", 25 * SHOPS.indexOf(shop))
                    .update();
            release(shop, start);
        }
    }

    /** A run that changes the price or the stock of a few offers. */
    void release(String shop, Instant at) {
        run++;
        jdbc.sql("""
                insert into shops (shop, run, seen_at) values (?, ?, ?)
                on conflict (shop) do update set run = excluded.run, seen_at = excluded.seen_at
                """).params(shop, run, Times.utc(at)).update();
        choose(shop);
        jdbc.sql("update offers set price = price + ?, availability = ? where (shop, id) in (table chosen)")
                .params(random.nextInt(9) - 6, random.nextInt(3) == 0 ? "out_of_stock" : "in_stock")
                .update();
        jdbc.sql("""
                insert into history (shop, id, run, at, price, list_price, currency, availability)
                select shop, id, run, seen_at, price, list_price, currency, availability
                from offers join shops using (shop)
                where shop = ? and ((shop, id) in (table chosen) or (shop, id) not in (select shop, id from history))
                """).param(shop).update();
    }

    void change(String sql) {
        choose(anyShop());
        jdbc.sql(sql).update();
    }

    String anyShop() {
        return SHOPS.get(random.nextInt(SHOPS.size()));
    }

    private void choose(String shop) {
        jdbc.sql("delete from chosen").update();
        jdbc.sql("insert into chosen select shop, id from offers where shop = ? order by md5(id || ?) limit 5")
                .params(shop, random.nextInt())
                .update();
    }
}
