package io.pricemill.kit.rebuild;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.ViewsMended;
import java.sql.Connection;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One service's views, replayed into temporary tables. Only {@link #mend} changes anything, or delays the service. */
public final class Rebuild {
    private final Session session;
    private final ServiceTables tables;
    private final String schema;
    private final Replay replay;
    private final List<ViewPair> views = new ArrayList<>();
    private final List<SqlView> sqlViews;

    private Rebuild(Session session, ServiceTables tables, Runnable stopCheck) {
        this.session = session;
        this.tables = tables;
        this.schema = tables.service().code();
        this.replay = new Replay(session, tables, stopCheck);
        this.sqlViews = session.inSnapshot(() -> Blueprint.consult(session, tables.service(), blueprint -> {
            tables.views().forEach(view -> views.add(emptyCopy(blueprint, view)));
            return blueprint.sqlViews();
        }));
    }

    /**
     * Replays all the events.
     *
     * @param connection one that is used for nothing else afterwards, since the temporary tables stay in it
     * @param stopCheck may throw, between events, to stop
     */
    public static Rebuild replay(Connection connection, ServiceTables tables, Runnable stopCheck) {
        var rebuild = new Rebuild(new Session(connection), tables, stopCheck);
        rebuild.replay.requireWholeLog();
        rebuild.replay.inBatches();
        return rebuild;
    }

    /** A report for each view, and for each SQL view that is damaged, as of one moment. */
    public List<ViewReport> verify() {
        return session.inSnapshot(this::compare);
    }

    /** Makes the views right in one transaction, under the service's lock, and reports what was wrong. */
    public List<ViewReport> mend(Clock clock) {
        var log = new EventLog(
                tables.service(), session.dataSource(), tables.projection().apply(session.jdbc()), clock);
        return log.decide(() -> {
            List<ViewReport> reports = compare();
            List<String> wrong = reports.stream()
                    .filter(report -> !report.isSound())
                    .map(ViewReport::view)
                    .toList();
            if (!wrong.isEmpty()) {
                replaceDamagedTables();
                views.stream().filter(view -> wrong.contains(view.name())).forEach(ViewPair::mendRows);
                replaceDamagedSqlViews();
                session.lookIn(schema);
                log.append(new ViewsMended(wrong));
            }
            return reports;
        });
    }

    private ViewPair emptyCopy(Blueprint blueprint, String view) {
        String model = blueprint.table(view);
        session.execute("create temporary table %s (like %s including all)".formatted(view, model));
        // A migration may have put rows in it.
        session.execute("insert into pg_temp.%s table %s".formatted(view, model));
        return new ViewPair(session.jdbc(), schema, view, Shape.of(session.jdbc(), model));
    }

    private List<ViewReport> compare() {
        replay.catchUp();
        List<ViewReport> tableReports = views.stream().map(ViewPair::compare).toList();
        List<SqlView> stored = SqlView.allIn(session, schema);
        Stream<ViewReport> sqlReports = sqlViews.stream()
                .filter(view -> !stored.contains(view))
                .map(view -> ViewReport.damaged(view.name(), 0, "this SQL view is gone or altered"));
        return Stream.concat(tableReports.stream(), sqlReports).toList();
    }

    private void replaceDamagedTables() {
        List<ViewPair> damaged =
                views.stream().filter(view -> view.damage().isPresent()).toList();
        if (!damaged.isEmpty()) {
            Blueprint.consult(session, tables.service(), blueprint -> {
                damaged.forEach(view -> replace(view.name(), blueprint));
                return damaged;
            });
        }
    }

    private void replace(String table, Blueprint blueprint) {
        session.execute("drop table if exists %s.%s cascade".formatted(schema, table));
        session.execute("alter table %s set schema %s".formatted(blueprint.table(table), schema));
    }

    private void replaceDamagedSqlViews() {
        for (SqlView view : sqlViews) {
            // Asked anew for each, since dropping one drops those that read it.
            if (!SqlView.allIn(session, schema).contains(view)) {
                session.execute("drop view if exists %s cascade".formatted(view.name()));
                session.execute("create view %s as %s".formatted(view.name(), view.query()));
            }
        }
    }
}
