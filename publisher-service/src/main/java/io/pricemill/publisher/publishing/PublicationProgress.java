package io.pricemill.publisher.publishing;

import io.pricemill.kit.heartbeat.ActivitySource;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.SiteRestored;
import io.pricemill.model.events.PublisherEvent.Step;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The step that the running publication is at. */
@Component
class PublicationProgress implements ActivitySource {
    private final Clock clock;
    private volatile @Nullable Activity current;

    PublicationProgress(Clock clock) {
        this.clock = clock;
    }

    @Override
    public Optional<Activity> activity() {
        return Optional.ofNullable(current);
    }

    SystemJob jobFor(Backlog.Waiting wanted, boolean failedBefore) {
        SystemJob.Kind kind = wanted.restore() == null ? SystemJob.Kind.PUBLISH : SystemJob.Kind.ROLLBACK;
        String unasked = failedBefore ? "retry" : "changes";
        return new SystemJob(kind, null, wanted.requested() ? "request" : unasked, clock.instant());
    }

    void step(SystemJob job, String step) {
        current = new Activity(job, step);
    }

    JobEnded ending(SystemJob job, PublisherEvent outcome) {
        if (outcome instanceof PublicationFailed failure) {
            String step = failure.step() == Step.DEPLOY ? "deploy" : "live check";
            return new JobEnded(job, clock.instant(), true, step + " failed: " + failure.reason());
        }
        String build = outcome instanceof SiteRestored restored ? restored.build() : ((SitePublished) outcome).build();
        return new JobEnded(job, clock.instant(), false, "build " + build + " is live");
    }

    void clear() {
        current = null;
    }
}
