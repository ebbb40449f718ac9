package io.pricemill.monitor.runs;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RunAdvanced;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of all runs. */
@Component
public class Runs {
    private final JdbcClient jdbc;

    public Runs(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Pauses pauses() {
        return new Pauses(jdbc);
    }

    /** Whether any service is connected to the database. Without one, no run moves on. */
    public boolean areAttended() {
        return Database.servesAnyService(jdbc);
    }

    public List<Run> all() {
        return jdbc.sql("select * from runs order by run").query(Runs::run).list();
    }

    public List<Run> open() {
        return jdbc.sql("select * from runs where outcome is null")
                .query(Runs::run)
                .list();
    }

    public Optional<Run> numbered(long run) {
        return jdbc.sql("select * from runs where run = ?")
                .param(run)
                .query(Runs::run)
                .optional();
    }

    /** A shop's last runs, newest first. */
    public List<Run> latest(String shop, int count) {
        return jdbc.sql("select * from runs where shop = ? order by run desc limit ?")
                .params(shop, count)
                .query(Runs::run)
                .list();
    }

    /** As {@link #latest}, for several shops in one query. */
    public List<Run> latestOf(List<String> shops, int count) {
        return jdbc.sql("""
                select latest.* from unnest(?::text[]) as wanted (shop),
                    lateral (select * from runs where shop = wanted.shop order by run desc limit ?) as latest
                order by latest.run desc
                """)
                .param(Columns.array(shops))
                .param(count)
                .query(Runs::run)
                .list();
    }

    public Optional<Run> newest(String shop) {
        return latest(shop, 1).stream().findFirst();
    }

    /** Each shop's last released run and all after it, newest first; or all its runs, if none was released. */
    public List<Run> fromLastReleaseOf(List<String> shops) {
        return jdbc.sql("""
                select recent.* from unnest(?::text[]) as wanted (shop),
                    lateral (select coalesce(max(run), 0) as run from runs
                             where shop = wanted.shop and outcome in ('released', 'partial')) as released,
                    lateral (select * from runs where shop = wanted.shop and run >= released.run) as recent
                order by recent.run desc
                """).param(Columns.array(shops)).query(Runs::run).list();
    }

    /** The newest run of each of these shops that has one, in the same order. */
    public List<Run> newestOf(List<String> shops) {
        return jdbc.sql("""
                select newest.* from unnest(?::text[]) with ordinality as wanted (shop, place),
                    lateral (select * from runs where shop = wanted.shop order by run desc limit 1) as newest
                order by place
                """).param(Columns.array(shops)).query(Runs::run).list();
    }

    /** The newest run that came to a verdict. */
    public Optional<Run> newestJudged(String shop) {
        return jdbc.sql("select * from runs where shop = ? and outcome <> 'interrupted' order by run desc limit 1")
                .param(shop)
                .query(Runs::run)
                .optional();
    }

    /** The held runs that wait for the operator: each is its shop's newest verdict, and is not dismissed. */
    public List<Run> waitingOf(List<String> shops) {
        return jdbc.sql("""
                select judged.* from unnest(?::text[]) with ordinality as wanted (shop, place),
                    lateral (select * from runs where shop = wanted.shop and outcome <> 'interrupted'
                             order by run desc limit 1) as judged
                where outcome = 'held' and not dismissed
                order by place
                """).param(Columns.array(shops)).query(Runs::run).list();
    }

    /** Whether its release was asked for. It stays held until the validator has answered. */
    boolean isAccepted(Run held) {
        return jdbc.sql("""
                select exists (select from events
                               where stream = ? and type = 'accept-requested' and (data ->> 'run')::bigint = ?)
                """)
                .params(AboutRun.streamOf(held.shop()), held.number())
                .query(Boolean.class)
                .single();
    }

    /** The last runs of all shops, and any older one that is open or not in the catalogue yet. */
    public List<Run> lastAndUnfinished(int count) {
        return jdbc.sql("""
                select * from runs where outcome is null or outcome in ('released', 'partial') and applied_at is null
                union (select * from runs order by run desc limit ?)
                order by run desc
                """).param(count).query(Runs::run).list();
    }

    public boolean anyApplied() {
        return jdbc.sql("select exists (select from runs where applied_at is not null)")
                .query(Boolean.class)
                .single();
    }

    public boolean anyShopJudgedTwice() {
        return jdbc.sql("select count(*) > count(distinct shop) from runs where outcome <> 'interrupted'")
                .query(Boolean.class)
                .single();
    }

    long nextNumber() {
        return jdbc.sql("select coalesce(max(run), 0) + 1 from runs")
                .query(Long.class)
                .single();
    }

    public void apply(MonitorEvent.OfRun event) {
        if (event instanceof CrawlRequested request) {
            jdbc.sql("insert into runs (run, shop, cause, requested_at) values (?, ?, ?, ?)")
                    .params(request.run(), request.shop(), request.cause().code(), Times.utc(request.at()))
                    .update();
        } else if (event instanceof RunAdvanced step) {
            String sql = switch (step.stage()) {
                case STARTED -> "update runs set started_at = ? where run = ?";
                case CRAWLED -> "update runs set crawled_at = ? where run = ?";
                case APPLIED -> "update runs set applied_at = ? where run = ?";
            };
            jdbc.sql(sql).params(Times.utc(step.at()), step.run()).update();
        } else if (event instanceof MonitorEvent.RunDismissed dismissal) {
            jdbc.sql("update runs set dismissed = true where run = ?")
                    .param(dismissal.run())
                    .update();
        } else if (event instanceof RunClosed end) {
            jdbc.sql("""
                    update runs set outcome = ?, finished_at = ?, count = ?, baseline = ?, reason = ?, dismissed = false
                    where run = ?
                    """)
                    .param(end.outcome().code())
                    .param(Times.utc(end.finishedAt()))
                    .param(end.count())
                    .param(end.baseline())
                    .param(end.reason())
                    .param(end.run())
                    .update();
        }
    }

    private static Run run(ResultSet row, int number) throws SQLException {
        String outcome = row.getString("outcome");
        return new Run(
                row.getLong("run"),
                row.getString("shop"),
                Times.readOrNull(row, "started_at"),
                Times.readOrNull(row, "crawled_at"),
                Times.readOrNull(row, "finished_at"),
                row.getObject("applied_at") != null,
                outcome == null ? null : Coded.parse(Outcome.class, outcome),
                row.getObject("count", Integer.class),
                row.getObject("baseline", Integer.class),
                row.getString("reason"),
                Coded.parse(Cause.class, row.getString("cause")),
                Times.read(row, "requested_at"),
                row.getBoolean("dismissed"));
    }
}
