package io.pricemill.standalone.rebuilding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.rebuild.Rebuild;
import io.pricemill.kit.rebuild.ServiceTables;
import io.pricemill.kit.rebuild.ViewReport;
import io.pricemill.matcher.MatcherSchema;
import io.pricemill.model.Service;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.OffersGrouped;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Placement;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.standalone.rebuilding.AllViews.Findings;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The tests share a catalogue of five offers, and each leaves it sound. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AllViewsTest {
    private static final Instant START = Instant.parse("2026-07-25T19:11:02.123456789Z");
    private static final int RUNS_THAT_FILL_A_BATCH = 200;

    private final DatabaseAddress database = TestServers.newDatabase();
    private final HikariDataSource matcher = Sessions.open(database, Service.MATCHER);
    private final EventLog log = new EventLog(
            Service.MATCHER,
            matcher,
            MatcherSchema.TABLES.projection().apply(JdbcClient.create(matcher)),
            Clock.systemUTC());
    private long run;

    @BeforeAll
    void storeACatalogue() {
        Stream.of(Service.values())
                .forEach(service -> Sessions.open(database, service).close());
        log.transact(() -> {
            release(IntStream.rangeClosed(1, 5)
                    .mapToObj(id -> offer("" + id, id + "0"))
                    .toList());
            log.append(new OffersGrouped(
                    run,
                    IntStream.rangeClosed(1, 5)
                            .mapToObj(id -> new Placement(new OfferName("alder", "" + id), id, null))
                            .toList()));
            IntStream.range(0, RUNS_THAT_FILL_A_BATCH)
                    .forEach(unchanged -> log.append(new CatalogueChanged("alder", ++run, START)));
            release(List.of(offer("1", "9.99")));
        });
    }

    @AfterAll
    void close() {
        matcher.close();
    }

    @Test
    void everyTableIsDeclaredAsAViewOrNotAndEveryViewHasAKey() {
        List<String> declared = new ArrayList<>(qualified("pricemill", ServiceTables.OF_THE_INSTALLATION));
        for (ServiceTables tables : AllViews.TABLES) {
            Stream.of(tables.views(), tables.others(), ServiceTables.OF_THE_KIT)
                    .forEach(names -> declared.addAll(qualified(tables.service().code(), names)));
        }

        assertThat(sql("""
                select schemaname || '.' || tablename from pg_tables
                where schemaname !~ '^pg_' and schemaname <> 'information_schema'
                """))
                .as("the tables, each of which a class such as MatcherSchema must name")
                .containsExactlyInAnyOrderElementsOf(declared);
        assertThat(sql("select indrelid::regclass from pg_index where indisprimary"))
                .containsAll(everyView());
    }

    @Test
    void eachKindOfDifferenceIsFoundOnItsKeyAndMendedThoughEveryTotalIsTheSame() {
        List<String> sound = catalogue();
        String totals = "select (count(*), sum(price), count(distinct product))::text from matcher.offers";
        List<String> soundTotals = sql(totals);
        sql("update matcher.offers set price = 50 - price where id in ('2', '3')");
        sql("update matcher.offers set id = 'five' where id = '5'");
        sql("update matcher.history set currency = null, at = at + '1 microsecond' where id = '4'");
        assertThat(sql(totals)).isEqualTo(soundTotals);
        List<String> damaged = catalogue();
        List<String> events = sql("select type from matcher.events order by position");

        assertThat(RebuildText.of(verify(), false))
                .containsPattern("matcher.offers +5 +1 +1 +2\n")
                .containsPattern("matcher.history +6 +0 +0 +1\n")
                .contains(
                        "matcher.offers: missing row (shop=alder, id=5)\n",
                        "matcher.offers: extra row (shop=alder, id=five)\n",
                        "matcher.offers: differing row (shop=alder, id=2) in price\n",
                        "matcher.offers: differing row (shop=alder, id=3) in price\n",
                        "matcher.history: differing row (shop=alder, id=4, run=1) in at, currency\n",
                        "Views that differ from their events: 2 of");
        assertThat(catalogue()).isEqualTo(damaged);

        assertThat(wrongIn(rebuild())).containsExactlyInAnyOrder("offers", "history");
        assertThat(catalogue()).isEqualTo(sound);
        assertThat(wrongIn(rebuild())).isEmpty();
        events.add("views-mended");
        assertThat(sql("select type from matcher.events order by position")).isEqualTo(events);
    }

    @Test
    void viewsThatWereDroppedOrAlteredComeBackWithTheirIndexesAndTheSqlViewsThatReadThem() {
        List<String> sound = catalogue();
        List<String> definitions = definitions();
        sql("alter table matcher.offers drop column brand cascade");
        sql("alter table matcher.history drop constraint history_pkey");
        sql("insert into matcher.history table matcher.history");
        everyView().stream()
                .filter(view -> !List.of("matcher.offers", "matcher.history").contains(view))
                .forEach(view -> sql("drop table " + view + " cascade"));

        assertThat(RebuildText.of(rebuild(), true))
                .contains(
                        "matcher.offers: it lacks the column brand text",
                        "matcher.history: it lacks the index history_pkey",
                        "monitor.runs: it does not exist",
                        "matcher.catalogue_offers: this SQL view is gone or altered");

        assertThat(catalogue()).isEqualTo(sound);
        assertThat(definitions()).isEqualTo(definitions);
        assertThat(wrongIn(verify())).isEmpty();
    }

    @Test
    void aRebuildThatIsKilledWhileItMendsChangesNothing() {
        List<String> sound = catalogue();
        sql("update matcher.offers set price = 1");
        sql("delete from matcher.history");
        List<String> damaged = catalogue();
        // Its event is the last thing that a rebuild writes.
        sql("""
                create function public.die() returns trigger language plpgsql
                    as 'begin perform pg_terminate_backend(pg_backend_pid()), pg_sleep(10); return new; end';
                create trigger die before insert on matcher.events execute function public.die()
                """);

        assertThatThrownBy(this::rebuild).isInstanceOf(RuntimeException.class);

        sql("drop function public.die cascade");
        assertThat(catalogue()).isEqualTo(damaged);
        assertThat(sql("select nspname from pg_namespace where nspname ~ 'blueprint'"))
                .isEmpty();
        rebuild();
        assertThat(catalogue()).isEqualTo(sound);
    }

    @Test
    void eventsThatArriveDuringTheReplayAreNeitherKeptWaitingNorLost() throws SQLException {
        var replayed = new AtomicInteger();
        Runnable releaseOnce = () -> {
            if (replayed.incrementAndGet() == 2) {
                release(List.of());
            }
        };
        try (HikariDataSource own = Sessions.connect(database, Service.MATCHER);
                Connection connection = own.getConnection()) {
            Rebuild rebuild = Rebuild.replay(connection, MatcherSchema.TABLES, releaseOnce);
            release(List.of());
            assertThat(rebuild.verify()).allMatch(ViewReport::isSound);
            release(List.of());
            sql("delete from matcher.shops");

            rebuild.mend(Clock.systemUTC());
        }

        assertThat(sql("select run from matcher.shops")).containsExactly("" + run);
    }

    @Test
    void aLogWithAHoleIsRefusedBeforeItCanReplaceGoodRows() {
        List<String> sound = catalogue();
        sql("create table public.aside as select * from matcher.events where position = 1");
        sql("delete from matcher.events where position = 1");

        assertThatThrownBy(this::rebuild).hasMessageContaining("the stream shop/alder has a gap");

        assertThat(catalogue()).isEqualTo(sound);
        sql("insert into matcher.events overriding system value table public.aside; drop table public.aside");
    }

    private List<Findings> verify() {
        try (AllViews views = allViews()) {
            return views.verify();
        }
    }

    private List<Findings> rebuild() {
        try (AllViews views = allViews()) {
            return views.rebuild(Clock.systemUTC());
        }
    }

    private AllViews allViews() {
        return new AllViews(service -> Sessions.connect(database, service), () -> {});
    }

    private void release(List<ListedOffer> changed) {
        run++;
        Instant at = START.plusSeconds(run);
        log.append(new OffersUpdated("alder", run, at, new OfferChanges(changed, List.of(), List.of(), List.of())));
        log.append(new CatalogueChanged("alder", run, at));
    }

    private List<String> catalogue() {
        return TestTables.rows(database, "matcher.catalogue_offers", "matcher.catalogue_history");
    }

    private List<String> definitions() {
        return sql("""
                select indexdef from pg_indexes where schemaname !~ '^pg_'
                union all
                select viewname || definition from pg_views where schemaname !~ '^(pg_|information)'
                order by 1
                """);
    }

    private List<String> sql(String statement) {
        return TestTables.query(database, statement);
    }

    private static ListedOffer offer(String id, String price) {
        var offer = new Offer(
                id,
                "Fig " + id,
                "Acme",
                null,
                null,
                new BigDecimal(price),
                null,
                "USD",
                Availability.IN_STOCK,
                null,
                null);
        return new ListedOffer(id, null, offer);
    }

    private static List<String> wrongIn(List<Findings> found) {
        return found.stream()
                .flatMap(findings -> findings.views().stream())
                .filter(view -> !view.isSound())
                .map(ViewReport::view)
                .toList();
    }

    private static List<String> everyView() {
        return AllViews.TABLES.stream()
                .flatMap(tables -> qualified(tables.service().code(), tables.views()).stream())
                .toList();
    }

    private static List<String> qualified(String schema, List<String> tables) {
        return tables.stream().map(table -> schema + "." + table).toList();
    }
}
