package io.pricemill.monitor.jobs;

import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.watch.InstanceStatus;
import io.pricemill.monitor.watch.Instances;
import java.time.Clock;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Crawls and system jobs in one list. */
@Component
public class Jobs {
    /** Enough to recognise a job that has ended while its last heartbeat still reports it. */
    private static final int LOOK_BACK = 20;

    private final Runs runs;
    private final EndedJobs ended;
    private final Instances instances;

    public Jobs(JdbcClient jdbc, Clock clock) {
        this.runs = new Runs(jdbc);
        this.ended = new EndedJobs(jdbc);
        this.instances = new Instances(jdbc, clock);
    }

    /** Those that are not finished, and then the finished ones, each newest first. */
    public List<Job> recent(int limit) {
        return including(limit, instances.all()).stream().limit(limit).toList();
    }

    /** All that are waiting or running, newest first. */
    public List<Job> unfinished() {
        return unfinished(instances.all());
    }

    /** The same, for a caller that has read the instances already. */
    public List<Job> unfinished(List<InstanceStatus> heard) {
        return including(0, heard).stream()
                .filter(job -> job.state() != Job.State.FINISHED)
                .toList();
    }

    private List<Job> including(int last, List<InstanceStatus> heard) {
        return JobList.of(runs.lastAndUnfinished(last), ended.last(Math.max(last, LOOK_BACK)), heard);
    }
}
