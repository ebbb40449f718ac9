package io.pricemill.monitor.runs;

import io.pricemill.model.Coded;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.RevisionAnswered;
import io.pricemill.model.events.MonitorEvent.RevisionApplied;
import io.pricemill.model.events.MonitorEvent.RevisionRequested;
import io.pricemill.model.events.Revision;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of the requests to retract or reread a run. */
@Component
public class RevisionBook {
    private final JdbcClient jdbc;

    /** The validator's decision, in a word and in sentences. */
    public record Answer(Revision.Result result, String text) {}

    public RevisionBook(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Empty until the validator has decided, and the catalogue has followed. */
    public Optional<Answer> answerTo(Revision revision) {
        return jdbc.sql("""
                select result, text from revisions join runs using (run)
                where number = ? and case result
                    when 'revised' then applied
                    when 'released' then applied_at is not null
                    else result is not null end
                """)
                .param(revision.number())
                .query((row, number) ->
                        new Answer(Coded.parse(Revision.Result.class, row.getString("result")), row.getString("text")))
                .optional();
    }

    /** The run's newest request, if it has no answer yet. */
    Optional<Revision> openFor(long run) {
        return jdbc.sql("select * from revisions where run = ? order by number desc limit 1")
                .param(run)
                .query(RevisionBook::revision)
                .optional()
                .filter(newest -> answerTo(newest).isEmpty());
    }

    boolean isBeingReread(long run) {
        return openFor(run).filter(open -> open.kind() != Revision.Kind.RETRACT).isPresent();
    }

    Revision numbered(long number) {
        return jdbc.sql("select * from revisions where number = ?")
                .param(number)
                .query(RevisionBook::revision)
                .single();
    }

    long nextNumber() {
        return jdbc.sql("select coalesce(max(number), 0) + 1 from revisions")
                .query(Long.class)
                .single();
    }

    public void apply(MonitorEvent.OfRevision event) {
        Revision revision = event.revision();
        if (event instanceof RevisionRequested) {
            jdbc.sql("insert into revisions (number, shop, run, kind) values (?, ?, ?, ?)")
                    .params(
                            revision.number(),
                            revision.shop(),
                            revision.run(),
                            revision.kind().code())
                    .update();
        } else if (event instanceof RevisionAnswered answer) {
            jdbc.sql("update revisions set result = ?, text = ? where number = ?")
                    .params(answer.result().code(), answer.text(), revision.number())
                    .update();
        } else if (event instanceof RevisionApplied) {
            jdbc.sql("update revisions set applied = true where number = ?")
                    .param(revision.number())
                    .update();
        }
    }

    private static Revision revision(ResultSet row, int number) throws SQLException {
        return new Revision(
                row.getLong("number"),
                row.getString("shop"),
                row.getLong("run"),
                Coded.parse(Revision.Kind.class, row.getString("kind")));
    }
}
