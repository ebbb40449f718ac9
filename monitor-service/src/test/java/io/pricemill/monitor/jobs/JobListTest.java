package io.pricemill.monitor.jobs;

import static io.pricemill.monitor.watch.InstanceStatus.State.ALIVE;
import static io.pricemill.monitor.watch.InstanceStatus.State.SILENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import io.pricemill.monitor.jobs.Job.State;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.watch.InstanceStatus;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobListTest {
    private static final Instant NOON = Instant.parse("2026-07-25T12:00:00Z");
    private static final SystemJob PUBLISHING =
            new SystemJob(SystemJob.Kind.PUBLISH, null, "changes", NOON.plusSeconds(60));

    @Test
    void aCrawlSaysWhereItIs() {
        List<Run> runs = List.of(
                run(1, null, null, null, false),
                run(2, NOON, null, null, false),
                run(3, NOON, null, null, false),
                run(4, NOON, NOON, null, false),
                run(5, NOON, NOON, Outcome.PARTIAL, false));
        List<InstanceStatus> collectors = List.of(collector(ALIVE, 2), collector(SILENT, 3));

        assertThat(JobList.of(runs, List.of(), collectors))
                .extracting(Job::state, job -> job.progress().words())
                .containsExactly(
                        tuple(State.WAITING, "waiting for a collector"),
                        tuple(State.RUNNING, "crawling: 3 requests, 1 page"),
                        tuple(State.RUNNING, "its collector is silent: 3 requests, 1 page"),
                        tuple(State.RUNNING, "being judged"),
                        tuple(State.RUNNING, "being matched"));
    }

    @Test
    void unfinishedJobsComeFirstAndThenTheNewest() {
        List<Run> runs = List.of(
                run(1, NOON, NOON, Outcome.RELEASED, true),
                run(2, null, null, Outcome.INTERRUPTED, false),
                run(3, null, null, null, false));
        var failure = new JobEnded(PUBLISHING, NOON.plusSeconds(70), true, "no room");

        assertThat(JobList.of(runs, List.of(failure), List.of()))
                .extracting(Job::type, Job::run, Job::outcome)
                .containsExactly(
                        tuple(Job.Type.CRAWL, 3L, null),
                        tuple(Job.Type.SYSTEM, null, "failed"),
                        tuple(Job.Type.CRAWL, 1L, "released"),
                        tuple(Job.Type.CRAWL, 2L, "interrupted"));
    }

    @Test
    void aSystemJobRunsUntilItEndsOrItsInstanceFallsSilent() {
        var end = new JobEnded(PUBLISHING, NOON.plusSeconds(70), false, "build a is live");

        assertThat(JobList.of(List.of(), List.of(), publisher(ALIVE)))
                .extracting(Job::state, Job::progress)
                .containsExactly(tuple(State.RUNNING, new Job.Progress("deploying", null, null)));
        assertThat(JobList.of(List.of(), List.of(end), publisher(ALIVE)))
                .extracting(Job::outcome, Job::reason)
                .containsExactly(tuple("done", "build a is live"));
        assertThat(JobList.of(List.of(), List.of(), publisher(SILENT)))
                .extracting(Job::outcome, Job::reason)
                .containsExactly(tuple("interrupted", "the publisher went silent"));
    }

    private static Run run(long number, Instant started, Instant crawled, Outcome outcome, boolean applied) {
        return new Run(
                number,
                "alder",
                started,
                crawled,
                crawled,
                applied,
                outcome,
                null,
                null,
                null,
                Cause.SCHEDULE,
                NOON,
                false);
    }

    private static InstanceStatus collector(InstanceStatus.State state, long run) {
        var crawl = new Heartbeat.Progress("alder", run, 3, 1);
        return new InstanceStatus(Service.COLLECTOR, "one", NOON, state, List.of(crawl), List.of(), List.of());
    }

    private static List<InstanceStatus> publisher(InstanceStatus.State state) {
        var deploying = new Activity(PUBLISHING, "deploying");
        return List.of(
                new InstanceStatus(Service.PUBLISHER, "one", NOON, state, List.of(), List.of(deploying), List.of()));
    }
}
