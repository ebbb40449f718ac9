package io.pricemill.monitor.jobs;

import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.jobs.SystemJob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The view of the system jobs that are over. */
public final class EndedJobs {
    private final JdbcClient jdbc;

    public EndedJobs(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void apply(JobEnded end) {
        SystemJob job = end.job();
        jdbc.sql("""
                insert into system_jobs (kind, started_at, cause, finished_at, failed, result, shop)
                values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing
                """)
                .params(job.kind().code(), Times.utc(job.startedAt()), job.cause())
                .params(Times.utc(end.at()), end.failed(), end.result())
                .param(job.shop())
                .update();
    }

    List<JobEnded> last(int count) {
        return jdbc.sql("select * from system_jobs order by started_at desc limit ?")
                .param(count)
                .query(EndedJobs::ended)
                .list();
    }

    private static JobEnded ended(ResultSet row, int number) throws SQLException {
        var job = new SystemJob(
                Coded.parse(SystemJob.Kind.class, row.getString("kind")),
                row.getString("shop"),
                row.getString("cause"),
                Times.read(row, "started_at"));
        return new JobEnded(job, Times.read(row, "finished_at"), row.getBoolean("failed"), row.getString("result"));
    }
}
