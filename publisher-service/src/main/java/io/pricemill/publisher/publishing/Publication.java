package io.pricemill.publisher.publishing;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.SiteRestored;
import io.pricemill.model.events.PublisherEvent.Step;
import io.pricemill.publisher.deploy.BuildFiles;
import io.pricemill.publisher.deploy.FolderTarget;
import io.pricemill.publisher.deploy.Host;
import io.pricemill.publisher.deploy.command.RunningCommand;
import io.pricemill.publisher.livecheck.LiveCheck;
import io.pricemill.publisher.livecheck.Witness;
import io.pricemill.publisher.site.SiteBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Deploys and checks one build: a new one, which it renders first, or an earlier one. */
@Component
class Publication {
    private static final Logger LOG = LoggerFactory.getLogger(Publication.class);
    private static final int BUILD_DIGITS = 12;

    private final Installation installation;
    private final SiteBuilder builder;
    private final Backlog backlog;
    private final DeadManPing ping;
    private final RunningCommand running;
    private final LiveCheck liveCheck = new LiveCheck();

    Publication(Installation installation, SiteBuilder builder, Backlog backlog, DeadManPing ping) {
        this.installation = installation;
        this.builder = builder;
        this.backlog = backlog;
        this.ping = ping;
        this.running = new RunningCommand(installation.data());
    }

    PublisherEvent attempt(Backlog.Waiting wanted, GoodBuilds good, Consumer<String> steps)
            throws InterruptedException {
        Coverage covers = wanted.coverage();
        long position = backlog.position();
        String build = Optional.ofNullable(wanted.restore()).orElseGet(Publication::newName);
        var target = new FolderTarget(installation.siteFolder(), good.names());
        List<Witness> witnesses;
        SiteBuilder.Built built = null;
        try {
            // Before staging, which may delete the build that it is reading.
            running.stop();
            Optional<String> replaced =
                    build.equals(good.last()) ? target.liveBuild() : Optional.ofNullable(good.last());
            if (wanted.restore() == null) {
                steps.accept("rendering");
                try (BuildFiles files = target.open(build)) {
                    built = builder.write(build, files);
                    steps.accept("deploying");
                    target.activate(build, files);
                }
            } else {
                steps.accept("deploying");
                target.activate(build);
            }
            witnesses = upload(build, target, replaced);
        } catch (IOException | UncheckedIOException | OperatorException e) {
            // Stopping closes open files, which is no failure of the deploy.
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LOG.error("Build {} was not deployed", build, e);
            return new PublicationFailed(build, covers, Step.DEPLOY, Failures.describe(e));
        }
        steps.accept("checking the live site");
        Optional<String> problem = liveCheck.problem(
                build,
                witnesses,
                installation.siteFolder(),
                installation.settings().site());
        if (problem.isPresent()) {
            return new PublicationFailed(build, covers, Step.LIVE_CHECK, problem.get());
        }
        if (built == null) {
            return new SiteRestored(build, covers);
        }
        built.dataAt().ifPresent(ping::wentLive);
        return new SitePublished(build, coverageOf(built, position).orElse(covers));
    }

    /**
     * A command's change is announced twice, by the matcher and by the command's request. A build that has it answers
     * both. The backlog is read first, so that each change that it counts is in the catalogue's version.
     */
    private Optional<Coverage> coverageOf(SiteBuilder.Built built, long position) {
        return backlog.coverageIfOnlyWantedSince(position).filter(all -> builder.isCurrent(built));
    }

    /** Gives the files by which the live check can tell this build from the one that it replaces. */
    private List<Witness> upload(String build, FolderTarget target, Optional<String> replaced)
            throws IOException, InterruptedException {
        SiteSettings site = installation.settings().site();
        Path folder = target.folderOf(build);
        Host.of(site.deploy(), running).upload(build, folder);
        return site.url() == null
                ? List.of()
                : Witness.choose(build, folder, replaced.map(target::folderOf).orElse(null));
    }

    private static String newName() {
        return UUID.randomUUID().toString().replace("-", "").substring(0, BUILD_DIGITS);
    }
}
