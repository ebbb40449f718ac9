package io.pricemill.publisher.publishing;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.Step;
import io.pricemill.publisher.deploy.FolderTarget;
import io.pricemill.publisher.livecheck.LiveCheck;
import io.pricemill.publisher.site.SiteBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Renders, deploys and checks one build. */
@Component
class Publication {
    private static final Logger LOG = LoggerFactory.getLogger(Publication.class);
    private static final int BUILD_DIGITS = 12;

    private final Installation installation;
    private final SiteBuilder builder;
    private final LiveCheck liveCheck = new LiveCheck();

    Publication(Installation installation, SiteBuilder builder) {
        this.installation = installation;
        this.builder = builder;
    }

    PublisherEvent attempt(Coverage covers) throws InterruptedException {
        String build = UUID.randomUUID().toString().replace("-", "").substring(0, BUILD_DIGITS);
        Path site = installation.siteFolder();
        try {
            var target = new FolderTarget(site);
            Path folder = target.stage(build);
            builder.write(build, folder);
            target.activate(build);
        } catch (IOException | UncheckedIOException | OperatorException e) {
            // Stopping closes open files, which is no failure of the deploy.
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.error("Build {} was not deployed", build, e);
            return new PublicationFailed(build, covers, Step.DEPLOY, Failures.describe(e));
        }
        return liveCheck
                .problem(build, site, installation.settings().site())
                .<PublisherEvent>map(problem -> new PublicationFailed(build, covers, Step.LIVE_CHECK, problem))
                .orElseGet(() -> new SitePublished(build, covers));
    }
}
