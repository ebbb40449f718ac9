package io.pricemill.validator.runs;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.LastRelease;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.model.events.ValidatorEvent.OfRevision;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.validator.release.KnownOffer;
import io.pricemill.validator.release.PricedOffer;
import io.pricemill.validator.release.ReleasedPrice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The views of the validator's events: each shop's standing, and its released offers. */
@Component
public class Released implements Projection {
    private final JdbcClient jdbc;
    private final GateMemory gate;

    /** A shop's last release. */
    record Baseline(long run, int count) {}

    public Released(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.gate = new GateMemory(jdbc);
    }

    Optional<Baseline> baseline(String shop) {
        return jdbc.sql("select released_run, baseline from shops where shop = ? and released_run is not null")
                .param(shop)
                .query((row, number) -> new Baseline(row.getLong("released_run"), row.getInt("baseline")))
                .optional();
    }

    GateMemory gate() {
        return gate;
    }

    RevisionViews revisions() {
        return new RevisionViews(jdbc);
    }

    /** 0 if no run has had a verdict. */
    long newestJudged(String shop) {
        return jdbc.sql("select coalesce(max(judged_run), 0) from shops where shop = ?")
                .param(shop)
                .query(Long.class)
                .single();
    }

    public List<KnownOffer> offers(String shop) {
        return jdbc.sql("""
                select id, listing, page, currency, fingerprint, missing, price, list_price, run
                from offers where shop = ? order by id
                """)
                .param(shop)
                .query((row, number) -> new KnownOffer(
                        row.getString("id"),
                        row.getString("listing"),
                        row.getString("page"),
                        row.getString("currency"),
                        row.getObject("fingerprint", UUID.class),
                        row.getBoolean("missing"),
                        new ReleasedPrice(
                                row.getBigDecimal("price"), row.getBigDecimal("list_price"), row.getLong("run"))))
                .list();
    }

    Map<String, PricedOffer> priced(String shop, List<String> ids) {
        return jdbc
                .sql("select * from offers where shop = ? and id = any(?)")
                .param(shop)
                .param(Columns.array(ids))
                .query((row, number) -> new PricedOffer(
                        row.getString("id"),
                        row.getString("title"),
                        row.getString("url"),
                        new RunDifferences.Price(row.getBigDecimal("price"), row.getString("currency"))))
                .list()
                .stream()
                .collect(toMap(PricedOffer::id, offer -> offer));
    }

    @Override
    public void apply(Event event) {
        if (event instanceof ReleaseChunk chunk) {
            change(chunk.shop(), chunk.run(), chunk.changes());
        } else if (event instanceof RunReleased release) {
            judged(release, null);
            jdbc.sql("update shops set released_run = ?, baseline = ? where shop = ?")
                    .params(release.run(), release.nextBaseline(), release.shop())
                    .update();
        } else if (event instanceof RunHeld held) {
            judged(held, Json.MAPPER.writeValueAsString(held.report()));
        } else if (event instanceof RunFailed failed) {
            judged(failed, null);
        } else if (event instanceof RunRevised revised) {
            LastRelease newest = revised.newest();
            jdbc.sql("update shops set released_run = ?, baseline = ? where shop = ?")
                    .param(newest == null ? null : newest.run())
                    .param(revised.nextBaseline())
                    .param(revised.shop())
                    .update();
        }
        if (event instanceof OfRevision ofRevision) {
            revisions().apply(ofRevision);
        }
        gate.apply(event);
    }

    private void judged(AboutRun verdict, @Nullable String heldReport) {
        jdbc.sql("""
                insert into shops (shop, judged_run, held_report) values (?, ?, ?::json)
                on conflict (shop) do update
                set judged_run = excluded.judged_run, held_report = excluded.held_report,
                    held_reasons = null, held_streak = null
                """).params(verdict.shop(), verdict.run()).param(heldReport).update();
    }

    private void change(String shop, long run, OfferChanges changes) {
        Columns.of(changes.changed())
                .add(listed -> listed.offer().id())
                .add(ListedOffer::listing)
                .add(ListedOffer::page)
                .add(listed -> listed.offer().currency())
                .add(listed -> KnownOffer.of(listed).fingerprint())
                .add(listed -> listed.offer().title())
                .add(listed -> listed.offer().url())
                .add(listed -> listed.offer().price())
                .add(listed -> listed.offer().listPrice())
                .update(jdbc, """
                        insert into offers (
                            shop, run, missing, id, listing, page, currency, fingerprint, title, url, price, list_price)
                        select ?, ?, false, * from unnest(
                            ?::text[], ?::text[], ?::text[], ?::text[], ?::uuid[], ?::text[], ?::text[],
                            ?::numeric[], ?::numeric[])
                        on conflict (shop, id) do update
                        set missing = false, listing = excluded.listing, page = excluded.page,
                            currency = excluded.currency, fingerprint = excluded.fingerprint,
                            title = excluded.title, url = excluded.url, price = excluded.price,
                            list_price = excluded.list_price, run = excluded.run
                        """, shop, run);
        Columns.single(changes.missing())
                .update(jdbc, "update offers set missing = true where shop = ? and id = any(?)", shop);
        Columns.single(changes.removed()).update(jdbc, "delete from offers where shop = ? and id = any(?)", shop);
    }
}
