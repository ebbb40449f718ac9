package io.pricemill.validator.runs;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.Acceptance;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.Streak;
import io.pricemill.model.events.ValidatorEvent.HoldDismissed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.validator.gate.Baselines;
import io.pricemill.validator.gate.Hold;
import io.pricemill.validator.gate.PastRelease;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The views that the gate judges by: a row for each released run, and the details of each shop's hold. */
final class GateMemory {
    private final JdbcClient jdbc;

    GateMemory(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Baselines baselines(String shop, Instant now) {
        List<PastRelease> releases = jdbc.sql("""
                select * from releases
                where shop = :shop and (finished_at >= :since or run = (select max(run) from releases where shop = :shop))
                order by run
                """)
                .param("shop", shop)
                .param("since", Times.utc(now.minus(Baselines.WAIVER_WINDOW)))
                .query(GateMemory::release)
                .list();
        return new Baselines(releases, now);
    }

    /** All that stand released, oldest first. */
    List<PastRelease> releases(String shop) {
        return jdbc.sql("select * from releases where shop = ? order by run")
                .param(shop)
                .query(GateMemory::release)
                .list();
    }

    Optional<Hold> hold(String shop) {
        return jdbc.sql("select * from shops where shop = ? and held_report is not null")
                .param(shop)
                .query(GateMemory::hold)
                .optional();
    }

    /** Whether the operator has called one of the shop's runs damaged since its last release. */
    boolean isDistrusted(String shop) {
        return jdbc.sql(
                        "select exists (select from shops where shop = ? and dismissed_run > coalesce(released_run, 0))")
                .param(shop)
                .query(Boolean.class)
                .single();
    }

    /** Follows {@link Released}, which makes the shop's row. */
    void apply(Event event) {
        if (event instanceof RunReleased release) {
            remember(release, release.report(), release.accepted(), release.acceptance());
        } else if (event instanceof RunRevised revised) {
            revise(revised);
        } else if (event instanceof RunHeld held) {
            jdbc.sql("update shops set held_reasons = ?::jsonb, held_streak = ?::jsonb where shop = ?")
                    .param(Json.MAPPER.writeValueAsString(held.reasons()))
                    .param(held.streak() == null ? null : Json.MAPPER.writeValueAsString(held.streak()))
                    .param(held.shop())
                    .update();
        } else if (event instanceof HoldDismissed dismissal) {
            distrust(dismissal);
        }
    }

    private void revise(RunRevised revised) {
        jdbc.sql("delete from releases where shop = ? and run = ?")
                .params(revised.shop(), revised.run())
                .update();
        RunReport report = revised.report();
        if (report == null) {
            distrust(revised);
        } else {
            remember(revised, report, revised.acceptance() != null, revised.acceptance());
        }
    }

    private void distrust(AboutRun damaged) {
        jdbc.sql("update shops set dismissed_run = greatest(dismissed_run, ?) where shop = ?")
                .params(damaged.run(), damaged.shop())
                .update();
    }

    private void remember(AboutRun release, RunReport report, boolean accepted, @Nullable Acceptance acceptance) {
        jdbc.sql("""
                insert into releases (shop, run, finished_at, count, complete, accepted, waived)
                values (?, ?, ?, ?, ?, ?, ?::jsonb)
                """)
                .params(
                        release.shop(),
                        release.run(),
                        Times.utc(report.finishedAt().truncatedTo(ChronoUnit.MICROS)))
                .params(report.count(), report.cutOff() == null, accepted)
                .param(Json.MAPPER.writeValueAsString(acceptance == null ? List.of() : acceptance.waived()))
                .update();
    }

    private static PastRelease release(ResultSet row, int number) throws SQLException {
        return new PastRelease(
                row.getLong("run"),
                Times.read(row, "finished_at"),
                row.getInt("count"),
                row.getBoolean("complete"),
                row.getBoolean("accepted"),
                reasons(row.getString("waived")));
    }

    private static Hold hold(ResultSet row, int number) throws SQLException {
        String streak = row.getString("held_streak");
        return new Hold(
                row.getLong("judged_run"),
                Json.MAPPER.readValue(row.getString("held_report"), RunReport.class),
                reasons(row.getString("held_reasons")),
                streak == null ? null : Json.MAPPER.readValue(streak, Streak.class));
    }

    private static List<HoldReason> reasons(String json) {
        return List.of(Json.MAPPER.readValue(json, HoldReason[].class));
    }
}
