package io.pricemill.matcher.catalogue;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.heartbeat.ActivitySource;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows a match that takes long as a job of its own. A quick one is only a step of its crawl. */
@Component
public class LongMatches implements ActivitySource {
    private static final Duration LONG = Duration.ofSeconds(10);

    private final EventLog log;
    private final Clock clock;
    private volatile @Nullable Activity current;

    LongMatches(EventLog log, Clock clock) {
        this.log = log;
        this.clock = clock;
    }

    @Override
    public Optional<Activity> activity() {
        return Optional.ofNullable(current).filter(activity -> isLong(activity.job()));
    }

    public void follow(AboutRun release, Runnable match) {
        var job = new SystemJob(SystemJob.Kind.MATCH, release.shop(), "release", clock.instant());
        current = new Activity(job, "matching run " + release.run());
        try {
            match.run();
            if (isLong(job)) {
                log.append(new JobEnded(job, clock.instant(), false, "run " + release.run() + " is in the catalogue"));
            }
        } finally {
            current = null;
        }
    }

    private boolean isLong(SystemJob job) {
        return clock.instant().isAfter(job.startedAt().plus(LONG));
    }
}
