package io.pricemill.monitor.jobs;

import static java.util.stream.Collectors.toSet;

import io.pricemill.model.Heartbeat;
import io.pricemill.model.Plural;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import io.pricemill.monitor.jobs.Job.State;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.watch.InstanceStatus;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one list of jobs from runs, ended system jobs and heartbeats. */
final class JobList {
    private static final Comparator<Job> ORDER = Comparator.comparing((Job job) -> job.state() == State.FINISHED)
            .thenComparing(Job::requestedAt, Comparator.reverseOrder());

    private JobList() {}

    static List<Job> of(List<Run> runs, List<JobEnded> ended, List<InstanceStatus> instances) {
        List<Job> jobs = new ArrayList<>();
        runs.forEach(run -> jobs.add(crawl(run, instances)));
        ended.forEach(end -> jobs.add(over(end.job(), end.at(), end.failed() ? "failed" : "done", end.result())));
        Set<SystemJob> over = ended.stream().map(JobEnded::job).collect(toSet());
        for (InstanceStatus instance : instances) {
            instance.activities().stream()
                    // A job's end can arrive before the heartbeat that no longer has it.
                    .filter(activity -> !over.contains(activity.job()))
                    .forEach(activity -> jobs.add(reported(activity, instance)));
        }
        jobs.sort(ORDER);
        return jobs;
    }

    private static Job crawl(Run run, List<InstanceStatus> instances) {
        State state = stateOf(run);
        boolean finished = state == State.FINISHED;
        return new Job(
                Job.Type.CRAWL,
                "crawl",
                "Crawl " + run.shop(),
                run.shop(),
                run.number(),
                run.cause().code(),
                state,
                run.requestedAt(),
                run.startedAt(),
                finished ? run.finishedAt() : null,
                finished ? run.status() : null,
                resultOf(run),
                finished ? null : new Job.Progress(stepOf(run, instances)));
    }

    private static @Nullable String resultOf(Run run) {
        Integer count = run.count();
        return run.reason() == null && count != null ? Plural.of(count, "listing") : run.reason();
    }

    private static State stateOf(Run run) {
        if (run.isOpen()) {
            return run.startedAt() == null ? State.WAITING : State.RUNNING;
        }
        return run.wasReleased() && !run.applied() ? State.RUNNING : State.FINISHED;
    }

    private static String stepOf(Run run, List<InstanceStatus> instances) {
        if (run.wasReleased()) {
            return "being matched";
        }
        if (run.crawledAt() != null) {
            return "being judged";
        }
        if (run.startedAt() == null) {
            return "waiting for a collector";
        }
        return instances.stream()
                .sorted(Comparator.comparing(InstanceStatus::state))
                .flatMap(instance -> instance.crawls().stream()
                        .filter(crawl -> crawl.run() == run.number())
                        .map(crawl -> crawling(crawl, instance)))
                .findFirst()
                .orElse("crawling");
    }

    private static String crawling(Heartbeat.Progress crawl, InstanceStatus collector) {
        String step = collector.state() == InstanceStatus.State.ALIVE ? "crawling" : "its collector is silent";
        return "%s: %s, %s".formatted(step, Plural.of(crawl.requests(), "request"), Plural.of(crawl.pages(), "page"));
    }

    private static Job reported(Activity activity, InstanceStatus instance) {
        if (instance.state() == InstanceStatus.State.SILENT) {
            String reason = "the %s went silent".formatted(instance.service().code());
            return over(activity.job(), instance.heardAt(), "interrupted", reason);
        }
        var progress = new Job.Progress(activity.step(), activity.done(), activity.total());
        return system(activity.job(), null, null, null, progress);
    }

    private static Job over(SystemJob job, Instant at, String outcome, String reason) {
        return system(job, at, outcome, reason, null);
    }

    private static Job system(
            SystemJob job,
            @Nullable Instant finishedAt,
            @Nullable String outcome,
            @Nullable String reason,
            Job.@Nullable Progress progress) {
        return new Job(
                Job.Type.SYSTEM,
                job.kind().code(),
                job.title(),
                job.shop(),
                null,
                job.cause(),
                finishedAt == null ? State.RUNNING : State.FINISHED,
                job.startedAt(),
                job.startedAt(),
                finishedAt,
                outcome,
                reason,
                progress);
    }
}
